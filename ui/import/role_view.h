#pragma once

#include "core/io/tables/roles.h"

#include <QTableView>

namespace attention {

/// A file's cells as they are, with each row's and column's role as its header. A click there asks
/// for the next role; so does Space for the current cell's column, and Shift+Space for its row.
class RoleView : public QTableView {
    Q_OBJECT
public:
    explicit RoleView(QWidget *parent = nullptr);

    /// Keeps its place if the cells are the same.
    void showRoles(const cells::Roles &roles);

Q_SIGNALS:
    void chosen(const attention::cells::Roles &roles);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    class Model;

    void changeRow(int row);
    void changeColumn(int column);

    Model *m_model;
};

} // namespace attention
