#include "ui/canvas/canvas.h"

#include "ui/canvas/cell_menu.h"
#include "ui/controls/number_field.h"
#include "ui/platform/keys.h"
#include "ui/render/figures/model/picking.h"

#include <QApplication>
#include <QKeyEvent>

namespace attention {
namespace {

// `cell` moved by a step on the screen, as far as its matrix goes.
Cell moved(const Picture &picture, const Scene &scene, const Cell &cell, QPoint step) {
    const Grid *grid = picture.gridOf(cell);
    const QPoint move = grid && grid->transposed ? step.transposed() : step;
    const Shape shape = shapeOf(scene, cell.stage, cell.head);
    return {cell.stage, cell.head, std::clamp(cell.row + move.y(), 0, shape.rows - 1),
            std::clamp(cell.column + move.x(), 0, shape.columns - 1)};
}

// The nearest cell of another grid in that direction.
std::optional<Cell> beyond(const Picture &picture, const Cell &cell, QPoint step) {
    const Grid *grid = picture.gridOf(cell);
    if (!grid)
        return std::nullopt;
    const QRectF place = grid->rectOf(cell);
    const QPointF from = (place.isEmpty() ? grid->rect : place).center();
    std::optional<Cell> nearest;
    double shortest = std::numeric_limits<double>::infinity();
    for (const Grid &other : picture.grids) {
        const Cell candidate = other.cellAt(from);
        const QPointF way = other.rectOf(candidate).center() - from;
        const double ahead = QPointF::dotProduct(way, step);
        const double distance = ahead + 3 * std::abs(QPointF::dotProduct(way, step.transposed()));
        if (!candidate.overlaps({cell.stage, cell.head}) && ahead > 1 && distance < shortest) {
            shortest = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

} // namespace

void Canvas::keyPressEvent(QKeyEvent *event) {
    constexpr int wholeRow = 1 << 20;
    static const QHash<int, QPoint> steps{
        {Qt::Key_Left, {-1, 0}},    {Qt::Key_Right, {1, 0}},        {Qt::Key_Up, {0, -1}},
        {Qt::Key_Down, {0, 1}},     {Qt::Key_Home, {-wholeRow, 0}}, {Qt::Key_End, {wholeRow, 0}},
        {Qt::Key_PageUp, {0, -10}}, {Qt::Key_PageDown, {0, 10}}};
    setHover(std::nullopt);
    const std::optional<Cell> selection = m_view.view().selection, editable = editableSelection();
    const QString text = event->text();
    const Qt::Key key = event->key() == Qt::Key_Enter ? Qt::Key_Return : latinKey(*event);
    using enum FigureKey;
    // A key that the table gives without modifiers counts with any.
    const auto is = [&](FigureKey command) {
        return std::ranges::any_of(figureKeys().keysOf(command), [&](QKeyCombination bound) {
            return bound.key() == key && !(bound.keyboardModifiers() & ~event->modifiers());
        });
    };
    const bool moves = is(Move) || is(Leap) || is(RowEnd) || is(Jump);
    const auto pickByKey = [this](const Cell &cell) {
        m_view.change([&](View &view) {
            pick(view, cell);
            view.framing.firstLine = 0; // The text follows the pick again.
        });
        m_view.select(m_view.view().selection);
    };
    if (picksTokens() && moves) {
        pickByKey(pickAfterStep(m_view.frame(), steps[key]));
    } else if (picksTokens() && !selection && is(CellMenu) && !isSlide()) {
        pickByKey(strongestPair(m_view.frame()));
    } else if (picksTokens() && (selection || m_view.view().follow) && is(Deselect)) {
        pickByKey(selection && selection->stage == Stage::Weights ? selection->at(selection->row)
                                                                  : Cell());
    } else if (moves) {
        moveSelection(steps[key], is(Leap));
        if (const std::optional<Cell> &moved = m_view.view().selection)
            scrollTo(rectOf(*moved));
    } else if (selection && is(Deselect)) {
        m_view.select(std::nullopt);
    } else if (m_view.motion().beats() > 0 && is(Play) && !isSlide()) {
        m_view.motion().toggle();
    } else if (m_view.motion().beats() > 0 && is(NextBeat)) {
        m_view.motion().step(is(PreviousBeat) ? -1 : 1);
    } else if (is(Back)) {
        m_view.goBack();
    } else if (editable && is(Type)) {
        startTyping(*editable, {});
    } else if (editable && !text.isEmpty() && QStringView(u"0123456789-.,").contains(text[0])) {
        startTyping(*editable, text);
    } else if (is(Rename) && !isSlide()) {
        editNames();
    } else if ((selection && is(CellMenu)) || is(Menu)) {
        QContextMenuEvent menu(QContextMenuEvent::Keyboard, rect().center(),
                               mapToGlobal(rect().center()));
        contextMenuEvent(&menu);
    } else if (selection && is(FigureKey::Mask)) {
        toggleMask(m_document, *selection);
    } else {
        event->ignore();
    }
}

void Canvas::moveSelection(QPoint step, bool leap) {
    const std::optional<Cell> selection = m_view.view().selection;
    const Picture &shown = picture();
    if (selection && (shown.gridOf(*selection) || shown.grids.empty())) {
        const Cell next = moved(shown, m_document.scene(), *selection, step);
        const bool leaves = step.manhattanLength() == 1 && (leap || next == *selection);
        m_view.select(leaves ? beyond(shown, *selection, step).value_or(*selection) : next);
    } else if (shown.grids.empty()) {
        m_view.select(Cell(Stage::Weights, m_view.view().head, 0, 0));
    } else {
        const Grid &result = shown.grids.back();
        m_view.select(result.cellAt(result.rect.topLeft()));
    }
}

void Canvas::startTyping(const Cell &cell, const QString &firstKeys) {
    auto *field = new NumberField(this);
    field->setAccessibleName(tr("New value"));
    field->requireEnter(); // A digit meant for a page must not change the scene.
    connect(&m_view, &ViewState::changed, field, &NumberField::finished);
    field->showValue(m_view.frame().snapshot().value(cell));
    QRect place({}, rectOf(cell).size().toSize().expandedTo({72, 28}).boundedTo({140, 44}));
    place.moveCenter(rectOf(cell).center().toPoint());
    field->setGeometry(place);
    connect(field, &NumberField::entered, this,
            [this, cell](double value) { m_document.setValue(cell, value); });
    connect(field, &NumberField::refused, &m_document, &Document::refused);
    connect(field, &NumberField::finished, this, [this, field] {
        if (field->hasFocus())
            setFocus();
        field->hide();
        field->deleteLater();
    });
    field->show();
    field->setFocus();
    field->selectAll();
    if (!firstKeys.isEmpty())
        field->insert(firstKeys);
}

} // namespace attention
