#include "ui/widgets/canvas.h"

#include "ui/widgets/cell_menu.h"
#include "ui/widgets/number_field.h"

#include <QApplication>
#include <QKeyEvent>

namespace attention {
namespace {

// The cell next to `cell` in its grid, or else the nearest in another grid in that direction.
std::optional<Cell> neighbour(const Picture &picture, const Scene &scene, const Cell &cell,
                              QPoint step) {
    const Grid *grid = picture.gridOf(cell);
    const QPoint move = grid && grid->transposed ? step.transposed() : step;
    const Cell next(cell.stage, cell.head, cell.row + move.y(), cell.column + move.x());
    if (next.row >= 0 && next.column >= 0 && next.existsIn(scene))
        return next;
    if (!grid)
        return std::nullopt;
    const QPointF from = grid->rectOf(cell).center();
    std::optional<Cell> nearest;
    double shortest = std::numeric_limits<double>::infinity();
    for (const Grid &other : picture.grids) {
        const Cell candidate = other.cellAt(from);
        const QPointF way = other.rectOf(candidate).center() - from;
        const double ahead = QPointF::dotProduct(way, step);
        const double distance = ahead + 3 * std::abs(QPointF::dotProduct(way, step.transposed()));
        if (&other != grid && ahead > 1 && distance < shortest) {
            shortest = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

} // namespace

void Canvas::keyPressEvent(QKeyEvent *event) {
    static const QHash<int, QPoint> steps{{Qt::Key_Left, {-1, 0}},
                                          {Qt::Key_Right, {1, 0}},
                                          {Qt::Key_Up, {0, -1}},
                                          {Qt::Key_Down, {0, 1}}};
    setHover(std::nullopt);
    const std::optional<Cell> selection = m_view.view().selection, editable = editableSelection();
    const QString text = event->text();
    const int key = event->key();
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (steps.contains(key)) {
        moveSelection(steps[key]);
    } else if (key == Qt::Key_Escape && selection) {
        m_view.select(std::nullopt);
    } else if (key == Qt::Key_Backspace) {
        m_view.goBack();
    } else if (editable && (enter || key == Qt::Key_F2)) {
        startTyping(*editable, {});
    } else if (editable && !text.isEmpty() && QStringView(u"0123456789-.,").contains(text[0])) {
        startTyping(*editable, text);
    } else if (selection && enter) {
        QContextMenuEvent menu(QContextMenuEvent::Keyboard, rect().center(),
                               mapToGlobal(rect().center()));
        contextMenuEvent(&menu);
    } else if (selection && key == Qt::Key_M) {
        toggleMask(m_document, *selection);
    } else {
        event->ignore();
    }
}

void Canvas::moveSelection(QPoint step) {
    const std::optional<Cell> selection = m_view.view().selection;
    const Picture &shown = picture();
    if (selection && (shown.gridOf(*selection) || shown.grids.empty())) {
        if (const auto next = neighbour(shown, m_document.scene(), *selection, step))
            m_view.select(next);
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
