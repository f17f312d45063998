#include "ui/canvas/cell_menu.h"

#include "core/base/error.h"
#include "core/base/latex_text.h"
#include "core/base/messages.h"
#include "core/lesson/edits.h"
#include "core/teach/explain.h"
#include "ui/canvas/phrase_places.h"
#include "ui/controls/appearance.h"
#include "ui/platform/keys.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>

namespace attention {
namespace {

void collectCells(const Expression &expression, QList<Cell> &cells) {
    if (expression.cell && !cells.contains(*expression.cell))
        cells << *expression.cell;
    for (const Expression &child : expression.children)
        collectCells(child, cells);
}

} // namespace

void addCellActions(QMenu &menu, Canvas &canvas, const Cell &cell) {
    Document &document = canvas.document();
    ViewState &view = canvas.view();
    const Frame frame = view.frame();
    if (!hasCell(frame.scene(), cell))
        return;
    const Scene &scene = document.scene();
    const StageInfo &info = stageInfo(cell.stage);
    QList<Cell> operands;
    collectCells(explain(frame, cell).equation(), operands);
    if (!operands.isEmpty()) {
        QMenu *sources = menu.addMenu(tr("&Go to Operand"));
        for (const Cell &operand : std::as_const(operands))
            sources->addAction(plainMenuText(cellTitle(frame.scene(), operand)) + '\t' +
                                   frame.shown(operand),
                               &canvas, [&canvas, operand] { canvas.goTo(operand); });
    }
    menu.addAction(tr("Copy Arithmetic as &LaTeX"), &canvas,
                   [frame, cell] { copyArithmetic(frame, cell); });
    if (canonicalAxis(scene, info.rows) == Axis::Queries) {
        const bool followed = view.view().follow == cell.row;
        menu.addAction(
            followed ? tr("Stop &Following")
                     : tr("&Follow %1").arg(plainMenuText(isolated(scene.group.tokens[cell.row]))),
            &canvas, [&view, cell, followed] {
                view.change(
                    [&](View &v) { v.follow = followed ? std::nullopt : std::optional(cell.row); });
            });
    }
    if (info.columns == Axis::Keys)
        menu.addAction((scene.allows(cell.row, cell.column) ? tr("&Mask") : tr("Un&mask")) + '\t' +
                           figureKeys().nameOf(FigureKey::Mask),
                       &canvas, [&document, cell] { toggleMask(document, cell); });
    if (cell.isInputOf(scene))
        menu.addAction(tr("&Reset Value"), &canvas, [&document, cell] { document.reset(cell); });
    QList<std::pair<Axis, int>> entries{{info.rows, cell.row}};
    // A token that attends to itself is one entry.
    if (canonicalAxis(scene, info.columns) != canonicalAxis(scene, info.rows) ||
        cell.column != cell.row)
        entries.append({info.columns, cell.column});
    for (const auto &[axis, index] : std::as_const(entries))
        if (canResize(scene, axis, cell.head))
            addEntryActions(*menu.addMenu(plainMenuText(axisLabel(scene, axis, cell.head, index))),
                            canvas, axis, cell.head, index, canvas.rectOf(cell).center());
    menu.addSeparator();
}

void addEntryActions(QMenu &menu, PhraseHost &host, Axis axis, int head, int index, QPointF point) {
    Document &document = host.document();
    const int length = axisLength(document.scene(), axis, head);
    const QString noun = plainMenuText(entryNoun(document.scene(), axis));
    const Phrase name = *namePhrase(document.scene(), axis, head, index);
    //: In this menu, %1 is the scene's own word for a row or column, such as "person".
    menu.addAction(tr("Re&name %1").arg(noun), &document,
                   [=, &host] { host.editPhrase(name, point); });
    menu.addAction(tr("&Explain %1").arg(noun), &document,
                   [=, &host] { host.editPhrase(name.meaning(), point); });
    const auto addMove = [&](const QString &text, int to) {
        menu.addAction(text.arg(noun), &document,
                       [=, &document] {
                           document.restructure(tr("Move"), [&](Scene &scene) {
                               moveEntry(scene, axis, head, index, to);
                           });
                       })
            ->setEnabled(to >= 0 && to < length);
    };
    addMove(tr("Move %1 &up"), index - 1);
    addMove(tr("Move %1 &down"), index + 1);
    menu.addAction(tr("Remo&ve %1").arg(noun), &document,
                   [=, &document] {
                       document.restructure(tr("Remove"), [&](Scene &scene) {
                           removeEntry(scene, axis, head, index);
                       });
                   })
        ->setEnabled(length > 1);
}

void addEntry(Document &document, ViewState &view, Axis axis) {
    const int head = view.view().head;
    if (!document.restructure(tr("Add"), [&](Scene &scene) { appendEntry(scene, axis, head); }))
        return;
    const Scene &scene = document.scene();
    if (const auto first = firstInputOf(scene, axis, head, axisLength(scene, axis, head) - 1))
        view.select(first);
}

void toggleMask(Document &document, const Cell &cell) {
    if (stageInfo(cell.stage).columns == Axis::Keys && hasCell(document.scene(), cell))
        document.edit(tr("Mask"),
                      [&](Scene &scene) { toggleMasked(scene, cell.row, cell.column); });
}

void copyArithmetic(const Frame &frame, const Cell &cell) {
    if (hasCell(frame.scene(), cell))
        QApplication::clipboard()->setText(
            withPreambleComments(toLatex(explain(frame, cell).equation())));
}

} // namespace attention
