#include "ui/canvas/hide_menu.h"

#include "core/base/error.h"

#include <QMenu>

namespace attention {
namespace {

void addHideActions(QMenu &menu, ViewState &view, const std::optional<Cell> &cell,
                    const std::function<void()> &done) {
    const QList<Cell> &hidden = view.view().hidden;
    const auto add = [&](QMenu &to, const QString &text,
                         const std::function<void(View &)> &change) {
        to.addAction(text, &view, [&view, change, done] {
            view.change(change);
            done();
        });
    };
    if (cell) {
        QMenu *hide = menu.addMenu(tr("&Hide"));
        const std::pair<QString, Cell> regions[]{
            {tr("&Cell"), *cell},
            {tr("&Row"), {cell->stage, cell->head, cell->row}},
            {tr("C&olumn"), {cell->stage, cell->head, Cell::all, cell->column}},
            {tr("&Whole Matrix"), {cell->stage, cell->head}}};
        for (const auto &[text, region] : regions)
            if (!hidden.contains(region))
                add(*hide, text, [region = region](View &shown) { shown.hidden << region; });
        const auto holdsCell = [cell](const Cell &region) { return region.overlaps(*cell); };
        if (std::any_of(hidden.begin(), hidden.end(), holdsCell))
            add(menu, tr("Re&veal"), [=](View &shown) { shown.hidden.removeIf(holdsCell); });
    }
    if (!hidden.isEmpty())
        add(menu, tr("Reveal &All"), [](View &shown) { shown.hidden.clear(); });
}

} // namespace

void offerHiding(Canvas &canvas, const std::function<void()> &done) {
    QObject::connect(
        &canvas, &Canvas::menuOpening, &canvas,
        [&canvas, done](QMenu &menu, const QString &, const std::optional<Cell> &cell) {
            addHideActions(menu, canvas.view(), cell, done);
        });
}

} // namespace attention
