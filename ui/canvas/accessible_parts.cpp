#include "core/scene/wording.h"
#include "ui/canvas/accessible_figure.h"

// The tables, cells, headers and texts of a figure, as a screen reader meets them. A table is the
// whole matrix, however little of it is zoomed into.
namespace attention {
namespace {

using Place = AccessibleFigure::Place;

class Part : public QAccessibleInterface {
public:
    Part(AccessibleFigure &figure, Place place) : m_figure(figure), m_place(place) {}

    Place place() const { return m_place; }

    // A part that is being dropped is no longer valid, so Qt asks nothing more of it.
    bool isValid() const override { return m_figure.holds(m_place); }
    QObject *object() const override { return nullptr; }
    QWindow *window() const override { return m_figure.window(); }
    QAccessibleInterface *parent() const override { return &m_figure; }
    QAccessibleInterface *childAt(int, int) const override { return nullptr; }
    QAccessibleInterface *child(int) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface *) const override { return -1; }
    void setText(QAccessible::Text, const QString &) override {}
    QAccessible::State state() const override {
        QAccessible::State state;
        state.invisible = !m_figure.canvas().isVisible();
        state.offscreen = rect().isEmpty();
        state.focusable = state.selected = m_figure.selectedPlace() == m_place;
        state.focused = state.selected && m_figure.canvas().hasFocus();
        return state;
    }

protected:
    const Frame &frame() const { return m_figure.content().frame; }

    AccessibleFigure &m_figure;
    Place m_place;
};

class TextPart : public Part {
public:
    using Part::Part;

    QAccessible::Role role() const override { return QAccessible::StaticText; }
    QRect rect() const override { return m_figure.globalRect(passage().rect); }
    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Name ? passage().text : QString();
    }

private:
    const AccessibleFigure::Passage &passage() const {
        const auto &content = m_figure.content();
        return content.passages[m_place.child - content.grids.size()];
    }
};

// Rows and columns are as on the screen, so those of a transposed heatmap are exchanged.
class HeatmapPart : public Part {
public:
    using Part::Part;

protected:
    const Grid &grid() const { return m_figure.content().grids[m_place.child]; }
    QAccessibleInterface *partAt(int row, int column) const {
        return m_figure.part({m_place.child, row, column});
    }
    QAccessibleInterface *wholeTable() const { return m_figure.part({m_place.child}); }
    Axis axis(Qt::Orientation way) const {
        const StageInfo &info = stageInfo(grid().stage);
        return (way == Qt::Vertical) != grid().transposed ? info.rows : info.columns;
    }
    int length(Qt::Orientation way) const {
        return axisLength(frame().scene(), axis(way), grid().head);
    }
    QString label(Qt::Orientation way, int index) const {
        return index >= 0 && index < length(way)
                   ? axisLabel(frame().scene(), axis(way), grid().head, index)
                   : QString();
    }
    /// For a header, its whole row or column.
    Cell region() const {
        return {grid().stage, grid().head, grid().transposed ? m_place.column : m_place.row,
                grid().transposed ? m_place.row : m_place.column};
    }
};

class HeaderPart : public HeatmapPart {
public:
    using HeatmapPart::HeatmapPart;

    QAccessibleInterface *parent() const override { return wholeTable(); }
    QRect rect() const override { return m_figure.globalRect(grid().rectOf(region())); }
    QAccessible::Role role() const override {
        return m_place.row >= 0      ? QAccessible::RowHeader
               : m_place.column >= 0 ? QAccessible::ColumnHeader
                                     : QAccessible::Pane;
    }
    QString text(QAccessible::Text kind) const override {
        if (kind != QAccessible::Name)
            return {};
        return m_place.row >= 0 ? label(Qt::Vertical, m_place.row)
                                : label(Qt::Horizontal, m_place.column);
    }
};

class CellPart : public HeaderPart,
                 public QAccessibleTableCellInterface,
                 public QAccessibleActionInterface {
public:
    using HeaderPart::HeaderPart;

    void *interface_cast(QAccessible::InterfaceType type) override {
        if (type == QAccessible::TableCellInterface)
            return static_cast<QAccessibleTableCellInterface *>(this);
        if (type == QAccessible::ActionInterface)
            return static_cast<QAccessibleActionInterface *>(this);
        return nullptr;
    }
    QAccessible::Role role() const override { return QAccessible::Cell; }
    QAccessible::State state() const override {
        QAccessible::State state = Part::state();
        state.focusable = state.selectable = true;
        return state;
    }
    QString text(QAccessible::Text kind) const override {
        if (kind == QAccessible::Description)
            return spokenArithmetic(frame(), region());
        if (kind != QAccessible::Name)
            return {};
        const QString value = frame().shown(region());
        const bool masked = !frame().isHidden(region()) && frame().snapshot().isMasked(region());
        return masked ? Canvas::tr("%1, masked").arg(value) : value;
    }

    bool isSelected() const override { return m_figure.selectedPlace() == m_place; }
    int rowIndex() const override { return m_place.row; }
    int columnIndex() const override { return m_place.column; }
    int rowExtent() const override { return 1; }
    int columnExtent() const override { return 1; }
    QAccessibleInterface *table() const override { return wholeTable(); }
    QList<QAccessibleInterface *> rowHeaderCells() const override {
        return {partAt(m_place.row, -1)};
    }
    QList<QAccessibleInterface *> columnHeaderCells() const override {
        return {partAt(-1, m_place.column)};
    }

    QStringList actionNames() const override { return {setFocusAction()}; }
    QStringList keyBindingsForAction(const QString &) const override { return {}; }
    void doAction(const QString &) override {
        m_figure.canvas().setFocus();
        m_figure.canvas().view().select(region());
    }
};

// Its children are in the order of Qt's own tables: row by row, headers and corner included.
class TablePart : public HeatmapPart, public QAccessibleTableInterface {
public:
    using HeatmapPart::HeatmapPart;

    void *interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::TableInterface ? static_cast<QAccessibleTableInterface *>(this)
                                                   : nullptr;
    }
    QAccessible::Role role() const override { return QAccessible::Table; }
    QRect rect() const override { return m_figure.globalRect(grid().rect); }
    QString text(QAccessible::Text kind) const override {
        if (kind != QAccessible::Name)
            return {};
        QStringList parts{titleIn(frame().scene(), grid().stage)};
        if (grid().transposed)
            parts << Canvas::tr("transposed");
        if (stageInfo(grid().stage).perHead && frame().scene().headCount() > 1)
            parts << headName(frame().scene(), grid().head);
        return parts.join(", ");
    }
    int childCount() const override { return (rowCount() + 1) * (columnCount() + 1); }
    QAccessibleInterface *child(int index) const override {
        const int width = columnCount() + 1;
        return index >= 0 && index < childCount() ? partAt(index / width - 1, index % width - 1)
                                                  : nullptr;
    }
    int indexOfChild(const QAccessibleInterface *child) const override {
        if (!child || child->parent() != this)
            return -1;
        const Place place = static_cast<const Part *>(child)->place();
        return (place.row + 1) * (columnCount() + 1) + place.column + 1;
    }
    QAccessibleInterface *childAt(int x, int y) const override {
        if (!rect().contains(x, y))
            return nullptr;
        const Canvas &canvas = m_figure.canvas();
        const Cell cell = grid().cellAt(canvas.toPicture(canvas.mapFromGlobal(QPointF(x, y))));
        return grid().transposed ? cellAt(cell.column, cell.row) : cellAt(cell.row, cell.column);
    }

    int rowCount() const override { return length(Qt::Vertical); }
    int columnCount() const override { return length(Qt::Horizontal); }
    QString rowDescription(int row) const override { return label(Qt::Vertical, row); }
    QString columnDescription(int column) const override { return label(Qt::Horizontal, column); }
    QAccessibleInterface *cellAt(int row, int column) const override {
        return QRect(0, 0, columnCount(), rowCount()).contains(column, row) ? partAt(row, column)
                                                                            : nullptr;
    }
    int selectedCellCount() const override { return int(selectedCells().size()); }
    QList<QAccessibleInterface *> selectedCells() const override {
        const std::optional<Place> place = m_figure.selectedPlace();
        if (place && place->child == m_place.child)
            return {m_figure.part(*place)};
        return {};
    }

    // Only single cells can be selected, and the name is all the caption there is.
    QAccessibleInterface *caption() const override { return nullptr; }
    QAccessibleInterface *summary() const override { return nullptr; }
    int selectedRowCount() const override { return 0; }
    int selectedColumnCount() const override { return 0; }
    QList<int> selectedRows() const override { return {}; }
    QList<int> selectedColumns() const override { return {}; }
    bool isRowSelected(int) const override { return false; }
    bool isColumnSelected(int) const override { return false; }
    bool selectRow(int) override { return false; }
    bool selectColumn(int) override { return false; }
    bool unselectRow(int) override { return false; }
    bool unselectColumn(int) override { return false; }
    void modelChange(QAccessibleTableModelChangeEvent *) override {}
};

} // namespace

QAccessibleInterface *makeAccessiblePart(AccessibleFigure &figure, Place place) {
    if (place.child >= int(figure.content().grids.size()))
        return new TextPart(figure, place);
    if (place.row == Place::whole)
        return new TablePart(figure, place);
    if (place.row < 0 || place.column < 0)
        return new HeaderPart(figure, place);
    return new CellPart(figure, place);
}

} // namespace attention
