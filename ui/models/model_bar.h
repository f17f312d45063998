#pragma once

#include "core/model/run.h"
#include "ui/state/view_state.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QToolButton;

namespace attention {

class DropDownButton;
class HeadGrid;
class TokenStrip;

/// Above a model's scene: its sentence, tokens and layer. It only asks for changes.
class ModelBar : public QWidget {
    Q_OBJECT
public:
    ModelBar(Document &document, ViewState &view, QWidget *parent = nullptr);

    /// Without a run, the bar says where the scene came from and offers to reconnect.
    void showSource(const ModelSource &source, const ModelRunPtr &run);
    void showText(const QString &text);
    void showTokens(const QStringList &labels);
    /// Takes the place of the line about the head, until it is empty again.
    void showMessage(const QString &message);
    void focusText();

Q_SIGNALS:
    void textTyped(const QString &text);
    void layerChosen(int layer);
    void modelWanted();
    void reconnectWanted();

private:
    void followView();
    void openGrid();
    void toggleNextToken();

    Document &m_document;
    ViewState &m_view;
    ModelRunPtr m_run;
    QString m_earlierFigure = View().figure; ///< where the next-token chart goes back to
    DropDownButton *m_model, *m_allHeads;
    QLineEdit *m_text;
    QComboBox *m_layer;
    QToolButton *m_reconnect, *m_nextToken;
    TokenStrip *m_tokens;
    QLabel *m_line;
    QString m_message, m_origin;
    HeadGrid *m_grid = nullptr;
};

} // namespace attention
