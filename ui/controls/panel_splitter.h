#pragma once

#include <QSplitter>

namespace attention {

/// A panel of controls left of the content, or below it in an upright window such as a phone's.
class PanelSplitter : public QSplitter {
public:
    PanelSplitter(QWidget *panel, QWidget *content);

    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QWidget *m_panel;
    QWidget *m_content;
};

} // namespace attention
