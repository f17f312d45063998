#include "ui/canvas/cell_menu.h"

#include "core/base/error.h"
#include "core/base/latex_text.h"
#include "core/base/messages.h"
#include "core/lesson/edits.h"
#include "core/scene/meanings.h"
#include "core/scene/rearrange.h"
#include "core/scene/wording.h"
#include "core/teach/explain.h"
#include "ui/controls/appearance.h"
#include "ui/platform/dialogs.h"
#include "ui/platform/keys.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>

namespace attention {
namespace {

void collectCells(const Expression &expression, QList<Cell> &cells) {
    if (expression.cell && !cells.contains(*expression.cell))
        cells << *expression.cell;
    for (const Expression &child : expression.children)
        collectCells(child, cells);
}

// The glossary's entries that a new name would put out of date, one to a line.
QString meaningsAtStake(const Scene &scene, Axis axis, int head, int index) {
    Scene renamed = scene;
    QStringList labels = axisLabels(scene, axis, head);
    labels[index].clear();
    *storedLabels(renamed, axis, head) = labels;
    forgetLostMeanings(scene, renamed);
    QStringList lines;
    for (const auto &[label, meaning] : scene.glossary.asKeyValueRange())
        if (!renamed.glossary.contains(label))
            lines << isolated(label) + ": " + isolated(meaning);
    return lines.join('\n');
}

Task<> askForName(QWidget *parent, Document &document, Axis axis, int head, int index) {
    auto *dialog = new QDialog(parent);
    dialog->setWindowTitle(tr("Rename"));
    auto *form = new QFormLayout(dialog);
    auto *field = new QLineEdit(axisLabel(document.scene(), axis, head, index));
    field->setMinimumWidth(240);
    field->selectAll();
    form->addRow(tr("New &name:"), field);
    auto *keep = new QCheckBox(tr("It means the same, so &keep:"));
    auto *meanings = new QLabel(meaningsAtStake(document.scene(), axis, head, index));
    meanings->setTextFormat(Qt::PlainText);
    meanings->setWordWrap(true);
    for (QWidget *row : std::initializer_list<QWidget *>{keep, meanings}) {
        form->addRow(row);
        form->setRowVisible(row, !meanings->text().isEmpty());
    }
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    form->addRow(buttons);
    const bool accepted = co_await showModal(dialog);
    if (!accepted || field->text().trimmed().isEmpty())
        co_return;
    document.restructure(tr("Rename"), [&](Scene &scene) {
        renameEntry(scene, axis, head, index, field->text().trimmed(),
                    keep->isChecked() ? Meaning::Keep : Meaning::Forget);
    });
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
    for (const auto &[axis, index] : {std::pair(info.rows, cell.row), {info.columns, cell.column}})
        if (canResize(scene, axis, cell.head))
            addEntryActions(*menu.addMenu(plainMenuText(axisLabel(scene, axis, cell.head, index))),
                            document, axis, cell.head, index);
    menu.addSeparator();
}

void addEntryActions(QMenu &menu, Document &document, Axis axis, int head, int index) {
    const int length = axisLength(document.scene(), axis, head);
    const QString noun = plainMenuText(entryNoun(document.scene(), axis));
    QWidget *window = menu.parentWidget();
    while (window->parentWidget())
        window = window->parentWidget();
    //: In this menu, %1 is the scene's own word for a row or column, such as "person".
    menu.addAction(tr("Re&name %1…").arg(noun), &document,
                   [=, &document] { askForName(window, document, axis, head, index); });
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
    const int last = axisLength(scene, axis, head) - 1;
    for (const StageInfo &info : allStages()) {
        const Cell first(info.stage, head, info.rows == axis ? last : 0,
                         info.rows == axis ? 0 : last);
        if ((info.rows == axis || info.columns == axis) && hasCell(scene, first) &&
            first.isInputOf(scene)) {
            view.select(first);
            return;
        }
    }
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
