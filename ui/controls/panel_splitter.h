#pragma once

#include <QSplitter>

class QTabWidget;

namespace attention {

/// A panel of controls left of the content, or below it in an upright window such as a phone's.
/// There, a press on the open tab folds the panel down to its tabs.
class PanelSplitter : public QSplitter {
public:
    /// With `startsFolded`, the content has a phone to itself at first.
    explicit PanelSplitter(QWidget *parent, bool startsFolded = false);

    /// Call it once, before the splitter is shown.
    void hold(QTabWidget *panel, QWidget *content);
    /// Unfolds the panel for content that cannot do without it, and folds it again afterwards.
    void setNeeded(bool needed);

    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void divide();

    QTabWidget *m_panel = nullptr;
    QWidget *m_content = nullptr;
    bool m_startsFolded;
    bool m_folded = false, m_isNeeded = false;
};

} // namespace attention
