#pragma once

#include "ui/state/view_state.h"

#include <QWidget>

class QAbstractButton;

namespace attention {

/// Hides the selected number behind "?" at one click, or shows it again. Beside it is a menu for
/// its row, column or matrix.
class HideButton : public QWidget {
    Q_OBJECT
public:
    explicit HideButton(QWidget *parent = nullptr);

    /// Takes the view on show, and is called again whenever that changes.
    void follow(ViewState &view);

Q_SIGNALS:
    void changedView();

private:
    void toggle();

    ViewState *m_view = nullptr;
    QAbstractButton *m_button, *m_more;
};

} // namespace attention
