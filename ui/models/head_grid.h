#pragma once

#include "core/model/inspect.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QListWidget;

namespace attention {

/// A pop-up with a thumbnail of the weights of every layer and head, sorted by what they do.
class HeadGrid : public QFrame {
    Q_OBJECT
public:
    explicit HeadGrid(QWidget *parent);

    /// Opens below `anchor`, at the given head.
    void popUp(const ModelRunPtr &run, int layer, int head, const QWidget &anchor);

Q_SIGNALS:
    /// By a click, or as the arrow keys move.
    void chosen(int layer, int head);

protected:
    void hideEvent(QHideEvent *event) override;

private:
    void fill();

    ModelRunPtr m_run; ///< held only while open
    QPoint m_current;  ///< layer, head
    QComboBox *m_order;
    QLabel *m_hint;
    QListWidget *m_heads;
};

} // namespace attention
