#pragma once

#include "ui/controls/picture_view.h"

class QLabel;

namespace attention {

/// A finished picture in its own proportions, or the reason why there is none.
class Preview : public QWidget {
    Q_OBJECT
public:
    explicit Preview(QWidget *parent = nullptr);

    /// Shows what `make` returns, over squares if it is `transparent`. It runs on another thread,
    /// so it must own all that it uses. If it throws an Error, the message is shown instead.
    void display(const std::function<Picture()> &make, QRgb paper, bool transparent = false);
    void showProblem(const QString &problem);

Q_SIGNALS:
    /// A picture has come, or a problem in its place.
    void displayed(bool isPicture);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    class Page;
    void showResult(const QString &problem);
    void place();

    Page *m_page;
    QLabel *m_problem;
    Job m_composing;
};

} // namespace attention
