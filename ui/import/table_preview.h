#pragma once

#include "core/io/files/table.h"

#include <QTableView>

namespace attention {

/// A table's labels and numbers, read-only. Only the cells in sight cost time.
class TablePreview : public QTableView {
    Q_OBJECT
public:
    explicit TablePreview(QWidget *parent = nullptr);

    void showTable(const Table &table);
};

} // namespace attention
