#pragma once

#include "ui/controls/picture_view.h"

class QLabel;

namespace attention {

/// A finished picture in its own proportions, or the reason why there is none.
class Preview : public QWidget {
    Q_OBJECT
public:
    explicit Preview(QWidget *parent = nullptr);

    /// Shows what `make` returns, over squares if it is `transparent`. If it throws an
    /// Error, shows the message instead and returns false.
    bool display(const std::function<Picture()> &make, QRgb paper, bool transparent = false);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    class Page;
    void place();

    Page *m_page;
    QLabel *m_problem;
};

} // namespace attention
