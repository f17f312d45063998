#pragma once

#include <QWidget>

#include <functional>

class QToolButton;

namespace attention {

/// Buttons for as many of `front` as fit, and all other actions in a menu.
class PresenterBar : public QWidget {
public:
    PresenterBar(const QList<QAction *> &front, const std::function<QList<QAction *>()> &all);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    int widthWith(qsizetype buttons) const;

    QList<QToolButton *> m_buttons;
    QToolButton *m_more;
};

} // namespace attention
