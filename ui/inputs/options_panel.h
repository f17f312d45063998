#pragma once

#include "ui/state/view_state.h"

#include <QScrollArea>

class QFormLayout;

namespace attention {

/// The scene's options and structure, and the view's settings.
class OptionsPanel : public QScrollArea {
    Q_OBJECT
public:
    OptionsPanel(Document &document, ViewState &view, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void addSection(const QString &title);
    void addSwitch(const QString &text, const std::function<bool()> &isOn,
                   const std::function<void(bool)> &turn);
    void addSpinBox(const QString &label, Interval range, const std::function<int()> &get,
                    const std::function<void(int)> &set);
    void addButtons(const QString &label,
                    const QList<std::pair<QString, std::function<void()>>> &buttons);
    void addScale();
    void addTemperature();
    void addMask();
    void addStructure();
    void addRandomise();
    void addViewSettings();
    void refresh();

    Document &m_document;
    ViewState &m_view;
    QFormLayout *m_form = nullptr;
    std::vector<std::function<void()>> m_readers; ///< each sets one control from the state
    int m_seed = 1;
};

} // namespace attention
