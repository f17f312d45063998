#pragma once

#include "ui/canvas/phrase_editor.h"
#include "ui/controls/picture_view.h"
#include "ui/render/draw/sheet.h"

class QMenu;

namespace attention {

/// The view's figure, live: point at, select, trace, edit and zoom its cells.
class Canvas : public PictureView, public PhraseHost {
    Q_OBJECT
public:
    Canvas(Document &document, ViewState &view, QWidget *parent = nullptr);

    QList<PhrasePlace> phrasePlaces() override;
    /// Edits the name of the selection's row, or else the first name.
    void editNames();
    /// Lets a double click on a slide edit its words too.
    void setEditsSlide(bool edits) { m_editsSlide = edits; }

    /// Where a cell is in the widget; empty if it is not on show.
    QRectF rectOf(const Cell &cell);
    /// Goes to a cell here if its stage is on show, else on the page that explains it.
    void goTo(const Cell &cell);
    /// Zooms about the selection, or the middle of the largest heatmap.
    void zoomBy(double factor);

Q_SIGNALS:
    /// Lets others add to a context menu. `figure` names what is under the pointer: a heatmap, or
    /// else the whole page.
    void menuOpening(QMenu &menu, const QString &figure,
                     const std::optional<attention::Cell> &cell);

protected:
    Picture compose(QSizeF size) override;
    double unitSize() const override;
    FigureOptions figureOptions() const;
    /// On a slide, Space turns the steps, and a double click edits no words unless asked to.
    virtual bool isSlide() const { return false; }
    void revealNames(const Cell &input) override;

    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    struct Drag {
        enum Kind { Value, Pan };
        Kind kind;
        QPointF start;
        Grid grid;
        Cell cell;
        double value = 0;
        Interval range;
        bool moved = false;
    };

    /// An arrow of the plane, as it was when taken hold of.
    struct Steering {
        Handle handle;
        QPointF start;
        SnapshotPtr snapshot;
        bool moved = false;
    };

    std::optional<Cell> cellAt(QPointF widgetPoint);
    std::optional<PhrasePlace> phraseAt(QPointF widgetPoint);
    std::optional<Cell> editableSelection();
    bool picksTokens() const;
    void setHover(const std::optional<Cell> &cell);
    void activate(const Hotspot &spot);
    void adjust(const Hotspot &spot, QPointF position);
    void continueDrag(QPointF position, bool fine);
    void steer(QPointF position);
    void addChartMarks(QMenu &menu);
    /// `leap` goes straight to the next heatmap.
    void moveSelection(QPoint step, bool leap);
    void startTyping(const Cell &cell, const QString &firstKeys);

    std::optional<QList<PhrasePlace>> m_phrases; ///< of the picture, once they are asked for
    /// A double click's first click may change the picture. This is what it fell on, in which view.
    std::optional<std::pair<PhrasePlace, View>> m_clicked;
    std::optional<Cell> m_hover;
    std::optional<Drag> m_drag;
    std::optional<Steering> m_steering;
    std::optional<Hotspot> m_dial; ///< while it is dragged
    bool m_tabbedInto = false;
    bool m_editsSlide = false;
    int m_wheel = 0; ///< the part of a notch that a touchpad has scrolled
};

} // namespace attention
