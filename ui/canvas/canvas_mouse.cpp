#include "ui/canvas/canvas.h"

#include "core/lesson/challenge.h"
#include "core/lesson/edits.h"
#include "core/lesson/goal_edits.h"
#include "core/lesson/steering.h"
#include "core/scene/inputs.h"
#include "core/scene/slider_range.h"
#include "ui/canvas/cell_menu.h"
#include "ui/controls/value_slider.h"
#include "ui/render/figures/catalog.h"
#include "ui/render/figures/model/picking.h"
#include "ui/state/live_model.h"

#include <QApplication>
#include <QMouseEvent>

namespace attention {

void Canvas::mousePressEvent(QMouseEvent *event) {
    if (event->button() == Qt::RightButton)
        return;
    if (event->button() == Qt::BackButton) {
        m_view.goBack();
        return;
    }
    const QPointF point = toPicture(event->position());
    const std::optional<Cell> cell = cellAt(event->position());
    m_clicked.reset();
    const Hotspot *spot = picture().hotspotAt(point);
    const bool writes = spot && spot->action == Hotspot::Write; // Twice is not a double click.
    if (const auto place = cell || writes ? std::nullopt : phraseAt(event->position()))
        m_clicked = {*place, m_view.view()};
    if (const Handle *handle = picture().handleAt(point);
        handle && event->button() == Qt::LeftButton && !m_document.isComputing() &&
        !isComposing()) {
        m_steering = {*handle, event->position(), m_document.snapshot()};
        return;
    }
    if (!cell) {
        if (spot && spot->action == Hotspot::Adjust && spot->index == 0)
            adjust(m_dial.emplace(*spot), event->position());
        else
            activate(spot ? Hotspot(*spot) : Hotspot());
        return;
    }
    const Scene &scene = m_document.scene();
    Drag drag{Drag::Pan, event->position(), *picture().gridAt(point), *cell};
    if (event->button() == Qt::LeftButton && cell->isInputOf(scene) &&
        rectOf(*cell).height() >= 14 && !m_view.frame().isHidden(*cell)) {
        drag.kind = Drag::Value;
        drag.value = inputValue(scene, *cell);
        const Interval range = sliderRangeOf(scene, *cell);
        drag.range = {std::min(range.low, -range.high), std::max(range.high, -range.low)};
        if (m_document.challenge())
            drag.range = m_document.challenge()->range();
    }
    m_drag = drag;
}

void Canvas::mouseMoveEvent(QMouseEvent *event) {
    if (m_dial && event->buttons() != Qt::NoButton) {
        adjust(*m_dial, event->position());
        return;
    }
    if (m_steering && event->buttons() != Qt::NoButton) {
        steer(event->position());
        return;
    }
    if (m_drag && event->buttons() != Qt::NoButton) {
        continueDrag(event->position(), event->modifiers() & Qt::ShiftModifier);
        return;
    }
    const std::optional<Cell> cell = cellAt(event->position());
    const Hotspot *spot = picture().hotspotAt(toPicture(event->position()));
    const bool link = !cell && spot && spot->action != Hotspot::None;
    setCursor(picture().handleAt(toPicture(event->position())) ? Qt::OpenHandCursor
              : link                                           ? Qt::PointingHandCursor
              : cell && cell->isInputOf(m_document.scene())    ? Qt::SizeVerCursor
              : !cell && phraseAt(event->position())           ? Qt::IBeamCursor
                                                               : Qt::ArrowCursor);
    const bool previews = link && (spot->action == Hotspot::Open || spot->action == Hotspot::Pick);
    setHover(previews ? spot->cell : cell);
}

void Canvas::adjust(const Hotspot &spot, QPointF position) {
    const double along = (toPicture(position).x() - spot.rect.left()) / spot.rect.width();
    m_view.change([&](View &view) { spot.adjust(view, std::clamp(along, 0.0, 1.0)); });
}

// Each place is reached from where the drag began, so the way there leaves no trace.
void Canvas::steer(QPointF position) {
    if (!m_steering->moved &&
        (position - m_steering->start).manhattanLength() < QApplication::startDragDistance())
        return;
    m_steering->moved = true;
    const auto [handle, start, snapshot, moved] = *m_steering;
    if (const std::optional<Interval> range = handle.targets) {
        const double x = handle.at.x() + toPicture(position).x() - toPicture(start).x();
        const double share = (x - handle.within.left()) / handle.within.width();
        const Cell cell = handle.row;
        m_document.beginGesture();
        m_document.edit(tr("Change Goal"), [&](Scene &scene) {
            setTarget(scene, cell.row, cell.column,
                      snapped(std::lerp(range->low, range->high, share), *range, false));
        });
        return;
    }
    const Cell inputs = inputRowOf(snapshot->graph(), handle.row);
    if (!hasCell(m_document.scene(), inputs) ||
        shapeOf(m_document.scene(), inputs.stage, inputs.head) !=
            shapeOf(snapshot->scene(), inputs.stage, inputs.head))
        return;
    const QPointF wanted = handle.at + toPicture(position) - toPicture(start);
    const QRectF &within = handle.within;
    const QPointF travel = (QPointF(std::clamp(wanted.x(), within.left(), within.right()),
                                    std::clamp(wanted.y(), within.top(), within.bottom())) -
                            handle.at) /
                           handle.unit;
    const Row values = steered(*snapshot, handle.row, handle.plane, {travel.x(), -travel.y()},
                               m_document.challenge()
                                   ? m_document.challenge()->range()
                                   : sliderRangeOf(snapshot->scene(), inputs.stage, inputs.head));
    m_document.beginGesture();
    if (handle.row.column == Cell::all) // An arrow, and no gauge.
        m_view.change([this](View &view) { view.heldPlane = m_steering->handle.plane; });
    m_document.edit(tr("Drag"), [&](Scene &scene) {
        for (int column = 0; column < std::ssize(values); ++column)
            setValue(scene, inputs.at(inputs.row, column), values[column]);
    });
}

void Canvas::continueDrag(QPointF position, bool fine) {
    const QPointF travel = position - m_drag->start;
    if (!m_drag->moved && travel.manhattanLength() < QApplication::startDragDistance())
        return;
    m_drag->moved = true;
    const Drag drag = *m_drag;
    if (drag.kind == Drag::Value) {
        constexpr double pixelsForWholeRange = 400;
        const double share = (travel.x() - travel.y()) / pixelsForWholeRange / (fine ? 10 : 1);
        const double wanted = drag.value + share * (drag.range.high - drag.range.low);
        m_document.beginGesture();
        m_view.select(drag.cell);
        m_view.change([&](View &view) { view.slider = drag.cell; });
        m_document.setValue(drag.cell, snapped(wanted, drag.range, fine));
        return;
    }
    const Grid &grid = drag.grid;
    const QSizeF size = toWidget(grid.rect).size();
    const int down = qRound(travel.y() / size.height() * grid.down().count);
    const int across = qRound(travel.x() / size.width() * grid.across().count);
    m_view.change([&](View &view) {
        const auto pan = [&](Axis axis, Span from, int cells) {
            axis = zoomedAxis(m_document.scene(), view, axis);
            if (view.framing.zoom.contains(axis))
                view.framing.zoom[axis].first = std::max(0, from.first - cells);
        };
        pan(stageInfo(grid.stage).rows, grid.rows, grid.transposed ? across : down);
        pan(stageInfo(grid.stage).columns, grid.columns, grid.transposed ? down : across);
    });
}

void Canvas::mouseReleaseEvent(QMouseEvent *) {
    m_dial.reset();
    if (const std::optional<Steering> steering = std::exchange(m_steering, std::nullopt)) {
        m_view.change([](View &view) { view.heldPlane.clear(); });
        m_document.endGesture();
        if (const Hotspot *spot = picture().hotspotAt(steering->handle.at);
            spot && !steering->moved)
            activate(Hotspot(*spot));
    }
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (!drag)
        return;
    m_document.endGesture();
    if (drag->moved)
        return;
    m_view.select(drag->cell);
    if (m_view.isMasking())
        toggleMask(m_document, drag->cell);
}

void Canvas::mouseDoubleClickEvent(QMouseEvent *event) {
    const std::optional<Cell> cell = editableSelection();
    const auto clicked = std::exchange(m_clicked, std::nullopt);
    if (clicked && event->button() == Qt::LeftButton) {
        m_view.change([&](View &view) { view = clicked->second; });
        editPhrase(clicked->first.phrase, clicked->first.rect.center());
    } else if (cell && cell == cellAt(event->position())) {
        startTyping(*cell, {});
    } else {
        mousePressEvent(event);
    }
}

void Canvas::wheelEvent(QWheelEvent *event) {
    m_wheel += event->angleDelta().y();
    const int notches = m_wheel / QWheelEvent::DefaultDeltasPerStep;
    m_wheel %= QWheelEvent::DefaultDeltasPerStep;
    if (notches == 0)
        return;
    if (const std::optional<Cell> cell = cellAt(event->position())) {
        m_view.zoom(*cell, std::pow(0.75, notches));
    } else if (picksTokens()) { // The wheel works the marks above and below a long text.
        const std::vector<Hotspot> &spots = picture().hotspots;
        const auto mark = std::ranges::find_if(spots, [&](const Hotspot &spot) {
            return spot.action == Hotspot::Adjust && spot.index * notches < 0;
        });
        if (mark != spots.end())
            activate(Hotspot(*mark));
    } else if (figureOf(m_document.scene(), m_view.view()).scrolls) {
        const int last =
            std::max(m_document.scene().queryCount(), m_document.scene().keyCount()) - 1;
        m_view.change([&](View &view) {
            view.framing.firstLine = std::clamp(view.framing.firstLine - 3 * notches, 0, last);
            view.selection.reset();
        });
    }
}

void Canvas::leaveEvent(QEvent *) {
    setHover(std::nullopt);
}

void Canvas::activate(const Hotspot &spot) {
    LiveModel *live = m_view.liveModel();
    switch (spot.action) {
    case Hotspot::None:
        if (picksTokens())
            m_view.change([](View &view) { pick(view, {}); });
        m_view.select(std::nullopt);
        break;
    case Hotspot::Select:
        m_view.select(spot.cell);
        break;
    case Hotspot::GoTo:
    case Hotspot::Open:
        goTo(spot.cell);
        break;
    case Hotspot::Pick:
        m_view.change([&](View &view) { pick(view, spot.cell); });
        break;
    case Hotspot::ShowFigure:
        m_view.showFigure(spot.figure);
        if (m_view.motion().beats() > 0 && transitionsAreOn()) // Its tab promises motion.
            m_view.motion().toggle();
        break;
    case Hotspot::ShowHead:
        m_view.showHead(spot.index);
        break;
    case Hotspot::NextAxis:
        m_view.change([&](View &view) { view.framing.planeAxes[spot.index] = spot.cell.column; });
        break;
    case Hotspot::Back:
        m_view.goBack();
        break;
    case Hotspot::CopyLatex:
        copyArithmetic(m_view.frame(), spot.cell);
        break;
    case Hotspot::Adjust:
        m_view.change([&](View &view) { spot.adjust(view, 0); });
        break;
    case Hotspot::Write:
        if (live)
            live->write(spot.index);
        break;
    case Hotspot::KeepWriting:
        if (live)
            live->toggleWriting();
        break;
    case Hotspot::StartAgain:
        if (live)
            live->startAgain();
        break;
    }
}

} // namespace attention
