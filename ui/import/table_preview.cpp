#include "ui/import/table_preview.h"

#include "core/base/number_format.h"
#include "ui/controls/appearance.h"

#include <QHeaderView>

namespace attention {
namespace {

constexpr int widestLabel = 150;

class TableModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setTable(const Table &table) {
        beginResetModel();
        m_table = table;
        endResetModel();
    }
    int rowCount(const QModelIndex &) const override { return m_table.matrix.rows(); }
    int columnCount(const QModelIndex &) const override { return m_table.matrix.columns(); }

    QVariant data(const QModelIndex &index, int role) const override {
        if (role == Qt::TextAlignmentRole)
            return int(Qt::AlignCenter);
        const double value = m_table.matrix(index.row(), index.column());
        if (role == Qt::ToolTipRole)
            return formatTyped(value);
        return role == Qt::DisplayRole ? formatTrimmed(value, 4) : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        const QString label =
            (orientation == Qt::Vertical ? m_table.rowLabels : m_table.columnLabels)
                .value(section, QString::number(section + 1));
        if (role == Qt::ToolTipRole)
            return plainTip(label);
        return role == Qt::DisplayRole ? label.left(widestLabel).simplified() : QVariant();
    }

private:
    Table m_table;
};

} // namespace

TablePreview::TablePreview(QWidget *parent) : QTableView(parent) {
    setModel(new TableModel(this));
    setAccessibleName(tr("Preview"));
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);
    verticalHeader()->setMaximumWidth(widestLabel);
    verticalHeader()->setDefaultSectionSize(26);
    for (QHeaderView *header : {horizontalHeader(), verticalHeader()})
        header->setTextElideMode(Qt::ElideRight);
}

void TablePreview::showTable(const Table &table) {
    int width = 64;
    for (const QString &label : table.columnLabels.mid(0, 20))
        width = std::max(width, fontMetrics().horizontalAdvance(label.left(widestLabel)));
    horizontalHeader()->setDefaultSectionSize(std::min(width, widestLabel) + 20);
    static_cast<TableModel *>(model())->setTable(table);
}

} // namespace attention
