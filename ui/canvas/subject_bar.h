#pragma once

#include "ui/canvas/canvas_bar.h"
#include "ui/state/view_state.h"

class QCheckBox;
class QGridLayout;
class QLabel;

// The controls that belong to the page on show. Each bar is hidden on all other pages.
namespace attention {

/// A button that gives the scene the page's subject, while it lacks it.
class OfferBar : public CanvasBar {
    Q_OBJECT
public:
    OfferBar(Document &document, ViewState &view, QWidget *parent = nullptr);
};

/// Chooses between the scene's cost and that of typed sizes, which wrap to the width there is.
class SizesBar : public CanvasBar {
    Q_OBJECT
public:
    explicit SizesBar(ViewState &view, QWidget *parent = nullptr);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void addFields();
    void layOutFields();
    void setSize(const SizeField &field, const QString &text);
    void followView();

    ViewState &m_view;
    ModelSizes m_typed; ///< kept while the scene's own are on show
    QCheckBox *m_isTyped = nullptr;
    QWidget *m_fields = nullptr;
    QLabel *m_refusal = nullptr;
    QGridLayout *m_grid = nullptr;
    QList<std::pair<QWidget *, QWidget *>> m_boxes; ///< each with its label, as in sizeFields
};

} // namespace attention
