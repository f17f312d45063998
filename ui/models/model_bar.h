#pragma once

#include "ui/platform/task.h"
#include "ui/state/live_model.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QToolButton;

namespace attention {

class DropDownButton;

/// What a model reads, and its layer. It shows only with a model's scene, and only the controls
/// that this model has use for.
class ModelBar : public QWidget {
    Q_OBJECT
public:
    enum Form {
        AbovePages,
        BesideSlide, ///< narrow, and with the buttons for writing that a slide does not draw
    };

    ModelBar(LiveModel &live, Form form, QWidget *parent);

    void focusText();

Q_SIGNALS:
    void modelWanted();
    /// The user has finished with a field.
    void entered();

private:
    void layOut();
    void follow();
    void followInput(const ModelSource &source);
    void followLayer();
    void showLine(const ModelSource &source);
    void readFields(const QLineEdit *edited);
    void chooseLayer();
    void reconnect();
    Task<> choosePhoto();
    void toggleNextToken();

    LiveModel &m_live;
    Form m_form;
    QString m_earlierFigure; ///< where the next-token chart goes back to
    std::optional<std::pair<QString, QString>> m_located; ///< a model's name, and its place if any
    DropDownButton *m_model;
    QLineEdit *m_text, *m_second;
    QComboBox *m_kind, *m_layer;
    QToolButton *m_photo, *m_reconnect, *m_nextToken, *m_addToken, *m_keepWriting, *m_startAgain;
    QLabel *m_count, *m_line;
};

} // namespace attention
