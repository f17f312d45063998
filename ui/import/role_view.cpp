#include "ui/import/role_view.h"

#include "core/io/tables/cell_value.h"
#include "ui/controls/appearance.h"
#include "ui/controls/metrics.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace attention {
namespace {

using cells::ColumnRole;
using cells::RowRole;

constexpr int longestText = 200;
constexpr int mostFittedColumns = 64;

QString wordFor(ColumnRole role) {
    return QStringList{tr("Name", "a column’s role"), tr("Trait"), tr("Skipped")}.at(int(role));
}

QString wordFor(RowRole role) {
    return QStringList{tr("Headings"), tr("Kept"), tr("Skipped"), tr("Skipped"), tr("Unclear")}.at(
        int(role));
}

bool isSkipped(RowRole role) {
    return role == RowRole::Skipped || role == RowRole::Summary;
}

} // namespace

class RoleView::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const cells::Roles &roles() const { return m_roles; }

    /// Returns whether the cells are new.
    bool setRoles(const cells::Roles &roles) {
        const bool isNew = roles.grid != m_roles.grid;
        if (isNew)
            beginResetModel();
        m_roles = roles;
        m_headings = roles.headings(true);
        if (isNew) {
            endResetModel();
        } else {
            const int row = rowCount({}) - 1, column = columnCount({}) - 1;
            Q_EMIT dataChanged(index(0, 0), index(row, column));
            Q_EMIT headerDataChanged(Qt::Vertical, 0, row);
            Q_EMIT headerDataChanged(Qt::Horizontal, 0, column);
        }
        return isNew;
    }
    int rowCount(const QModelIndex &) const override { return int(m_roles.rows.size()); }
    int columnCount(const QModelIndex &) const override { return int(m_roles.columns.size()); }

    QVariant data(const QModelIndex &index, int role) const override {
        const RowRole row = m_roles.rows[index.row()];
        const ColumnRole column = m_roles.columns[index.column()];
        const bool skipped = isSkipped(row) || column == ColumnRole::Skipped;
        const auto text = [&] {
            return cells::textOf(m_roles.grid->rows[index.row()][index.column()]).left(longestText);
        };
        switch (role) {
        case Qt::DisplayRole:
            return (row == RowRole::Headings ? m_headings[index.column()].left(longestText)
                                             : text())
                .simplified();
        case Qt::ToolTipRole:
            return plainTip(text());
        case Qt::TextAlignmentRole:
            return int(Qt::AlignCenter);
        case Qt::BackgroundRole:
            return QColor(skipped ? currentTheme().panel : currentTheme().background);
        default:
            return look(role, skipped, row == RowRole::Headings, false);
        }
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        const bool ofRow = orientation == Qt::Vertical;
        if (section >= (ofRow ? rowCount({}) : columnCount({})))
            return {};
        const QString word =
            ofRow ? wordFor(m_roles.rows[section]) : wordFor(m_roles.columns[section]);
        const QString number =
            QString::number(ofRow ? m_roles.grid->rows[section].number : section + 1);
        if (role == Qt::DisplayRole)
            return ofRow ? number + "  " + word : word;
        if (role == Qt::AccessibleTextRole)
            return (ofRow ? tr("Row %1: %2") : tr("Column %1: %2"))
                .arg(ofRow ? number : m_headings.value(section, number), word);
        const bool skipped = ofRow ? isSkipped(m_roles.rows[section])
                                   : m_roles.columns[section] == ColumnRole::Skipped;
        return look(role, skipped, !skipped, true);
    }

private:
    // What is skipped is struck out too, so that colour is not the only sign.
    static QVariant look(int role, bool skipped, bool bold, bool isHeader) {
        const Theme &theme = currentTheme();
        if (role == Qt::ForegroundRole)
            return QBrush(QColor(skipped ? theme.muted : isHeader ? theme.accent : theme.ink));
        if (role != Qt::FontRole)
            return {};
        QFont font;
        font.setBold(bold);
        font.setStrikeOut(skipped && !isHeader);
        return font;
    }

    cells::Roles m_roles;
    QStringList m_headings;
};

RoleView::RoleView(QWidget *parent) : QTableView(parent), m_model(new Model(this)) {
    setModel(m_model);
    setAccessibleName(tr("Roles"));
    setAccessibleDescription(tr("Space changes the column’s role, and Shift+Space the row’s."));
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->setDefaultSectionSize(controlHeight(*this) + 4);
    horizontalHeader()->setMinimumSectionSize(scaled(*this, 70));
    horizontalHeader()->setMaximumSectionSize(scaled(*this, 130));
    for (QHeaderView *header : {horizontalHeader(), verticalHeader()}) {
        header->setSectionResizeMode(QHeaderView::Fixed);
        header->setResizeContentsPrecision(30);
        header->viewport()->setCursor(Qt::PointingHandCursor);
        // The second of two quick clicks comes only as a double click.
        for (const auto click : {&QHeaderView::sectionClicked, &QHeaderView::sectionDoubleClicked})
            connect(header, click, this,
                    header == verticalHeader() ? &RoleView::changeRow : &RoleView::changeColumn);
    }
}

void RoleView::showRoles(const cells::Roles &roles) {
    if (!m_model->setRoles(roles) || roles.columns.size() > mostFittedColumns)
        return;
    resizeColumnsToContents();
    for (const int column : roles.columnsThatAre(ColumnRole::Skipped)) // To leave the others room.
        setColumnWidth(column, horizontalHeader()->minimumSectionSize());
}

void RoleView::keyPressEvent(QKeyEvent *event) {
    if (event->key() != Qt::Key_Space || !currentIndex().isValid())
        QTableView::keyPressEvent(event);
    else if (event->modifiers() & Qt::ShiftModifier)
        changeRow(currentIndex().row());
    else
        changeColumn(currentIndex().column());
}

// A row can become the headings only while there are none, and nothing above it is kept.
void RoleView::changeRow(int row) {
    cells::Roles roles = m_model->roles();
    const bool mayHead = std::all_of(roles.rows.begin(), roles.rows.begin() + row, isSkipped) &&
                         roles.rowsThatAre(RowRole::Headings).empty();
    RowRole &role = roles.rows[row];
    role = role == RowRole::Kept ? RowRole::Skipped : mayHead ? RowRole::Headings : RowRole::Kept;
    Q_EMIT chosen(roles);
}

void RoleView::changeColumn(int column) {
    cells::Roles roles = m_model->roles();
    roles.columns[column] = ColumnRole((int(roles.columns[column]) + 1) % 3);
    Q_EMIT chosen(roles);
}

} // namespace attention
