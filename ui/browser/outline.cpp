#include "ui/browser/outline.h"

#include "core/base/translation.h"

#include <QAccessible>
#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace attention {
namespace {

constexpr int mostCellsAcross = 32;
constexpr int mostChildren = 200;

const char *roleOf(const QAccessibleInterface &part) {
    switch (part.role()) {
    case QAccessible::StaticText:
    case QAccessible::ColumnHeader:
    case QAccessible::RowHeader:
        return "text";
    case QAccessible::Button:
    case QAccessible::ButtonMenu:
    case QAccessible::ButtonDropDown:
    case QAccessible::MenuItem:
    case QAccessible::PageTab:
    case QAccessible::ListItem:
    case QAccessible::CheckBox:
    case QAccessible::RadioButton:
    case QAccessible::ComboBox:
    case QAccessible::Link:
        return "button";
    case QAccessible::Slider:
    case QAccessible::SpinBox:
        return "slider";
    case QAccessible::EditableText:
        return "field";
    case QAccessible::Table:
        return part.object() ? nullptr : "table"; // A heatmap, and not an item view.
    default:
        return nullptr;
    }
}

void addCells(QVariantMap &entry, QAccessibleTableInterface &table) {
    const int rows = std::min(table.rowCount(), mostCellsAcross);
    const int columns = std::min(table.columnCount(), mostCellsAcross);
    QStringList headers{QString()};
    for (int column = 0; column < columns; ++column)
        headers << table.columnDescription(column);
    QVariantList lines{headers};
    for (int row = 0; row < rows; ++row) {
        QStringList line{table.rowDescription(row)};
        for (int column = 0; column < columns; ++column)
            line << table.cellAt(row, column)->text(QAccessible::Name);
        lines.append(line);
    }
    entry["rows"] = lines;
    if (rows < table.rowCount() || columns < table.columnCount())
        entry["name"] =
            tr("%1: the first %2×%3 of %4×%5")
                .arg(entry["name"].toString(), QString::number(rows), QString::number(columns),
                     QString::number(table.rowCount()), QString::number(table.columnCount()));
}

void addEntries(QVariantList &outline, QAccessibleInterface &part) {
    const QAccessible::State state = part.state();
    if (state.invisible)
        return;
    const char *role = roleOf(part);
    if (!role) {
        for (int index = 0; index < std::min(part.childCount(), mostChildren); ++index)
            if (QAccessibleInterface *child = part.child(index))
                addEntries(outline, *child);
        return;
    }
    const QRect box = part.rect();
    QVariantMap entry{{"id", QAccessible::uniqueId(&part)},
                      {"role", role},
                      {"name", part.text(QAccessible::Name).trimmed()},
                      {"value", part.text(QAccessible::Value)},
                      {"disabled", bool(state.disabled)},
                      {"chosen", state.checked || state.selected},
                      {"focused", bool(state.focused)},
                      {"box", QVariantList{box.x(), box.y(), box.width(), box.height()}}};
    if (QAccessibleTableInterface *table = part.tableInterface())
        addCells(entry, *table);
    if (!entry["name"].toString().isEmpty())
        outline.append(entry);
}

} // namespace

QVariantList outlineOf(QWidget &window) {
    QVariantList outline;
    addEntries(outline, *QAccessible::queryAccessibleInterface(&window));
    return outline;
}

void operate(unsigned id, int key) {
    QAccessibleInterface *part = QAccessible::accessibleInterface(id);
    if (!part || !part->isValid())
        return;
    if (key != 0 && part->object()) {
        for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease})
            QApplication::postEvent(part->object(), new QKeyEvent(type, key, {}));
    } else if (QAccessibleActionInterface *actions = part->actionInterface()) {
        actions->doAction(actions->actionNames().value(0));
    }
}

} // namespace attention
