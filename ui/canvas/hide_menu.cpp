#include "ui/canvas/hide_menu.h"

#include "core/base/error.h"

#include <QMenu>

namespace attention {
namespace {

using Done = std::function<void()>;

void addChange(QMenu &menu, const QString &text, ViewState &view, const Done &done,
               const std::function<void(View &)> &change) {
    menu.addAction(text, &view, [&view, change, done] {
        view.change(change);
        done();
    });
}

void addRegions(QMenu &menu, ViewState &view, const Cell &cell, const Done &done) {
    Cell row = cell.at(cell.row), column = cell.at(Cell::all, cell.column);
    if (view.view().framing.queriesInColumns)
        std::swap(row, column);
    const std::pair<QString, Cell> regions[]{{tr("&Cell"), cell},
                                             {tr("&Row"), row},
                                             {tr("C&olumn"), column},
                                             {tr("&Whole Matrix"), cell.at(Cell::all)}};
    for (const auto &[text, region] : regions)
        if (!view.view().hidden.contains(region))
            addChange(menu, text, view, done,
                      [region = region](View &shown) { shown.hidden << region; });
}

void addReveals(QMenu &menu, ViewState &view, const std::optional<Cell> &cell, const Done &done) {
    const QList<Cell> &hidden = view.view().hidden;
    const auto holdsCell = [cell](const Cell &region) { return cell && region.overlaps(*cell); };
    if (std::ranges::any_of(hidden, holdsCell))
        addChange(menu, tr("Re&veal"), view, done,
                  [=](View &shown) { shown.hidden.removeIf(holdsCell); });
    if (!hidden.isEmpty())
        addChange(menu, tr("Reveal &All"), view, done, [](View &shown) { shown.hidden.clear(); });
}

} // namespace

void offerHiding(Canvas &canvas, const Done &done) {
    QObject::connect(
        &canvas, &Canvas::menuOpening, &canvas,
        [&canvas, done](QMenu &menu, const QString &, const std::optional<Cell> &cell) {
            const QList<QAction *> others = menu.actions();
            if (cell)
                addRegions(*menu.addMenu(tr("&Hide")), canvas.view(), *cell, done);
            addReveals(menu, canvas.view(), cell, done);
            if (others.isEmpty() || menu.actions().size() == others.size())
                return;
            menu.addSeparator();
            menu.insertActions(others.first(), menu.actions().sliced(others.size())); // They lead.
        });
}

void addHideChoices(QMenu &menu, ViewState &view, const Done &done) {
    const std::optional<Cell> cell = view.view().selection;
    if (cell)
        addRegions(menu, view, *cell, done);
    else
        menu.addAction(tr("Click a number first"))->setEnabled(false);
    menu.addSeparator();
    addReveals(menu, view, cell, done);
}

} // namespace attention
