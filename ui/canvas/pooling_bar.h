#pragma once

#include "ui/canvas/canvas_bar.h"
#include "ui/state/view_state.h"

class QCheckBox;
class QGridLayout;

namespace attention {

/// The ways to pool the weights of the sentence or the image. Only those that would change
/// something are offered, and on other pages it is hidden.
class PoolingBar : public CanvasBar {
    Q_OBJECT
public:
    PoolingBar(Document &document, ViewState &view, QWidget *parent = nullptr);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void addBoxes();
    void followView();
    void layOut();

    Document &m_document;
    ViewState &m_view;
    QGridLayout *m_grid = nullptr;
    QList<std::pair<QCheckBox *, bool Pooling::*>> m_boxes;
    QList<QCheckBox *> m_offered;
    QStringList m_queries, m_keys; ///< the tokens that the next two are of
    bool m_hasPieces = false, m_hasMarkers = false;
};

} // namespace attention
