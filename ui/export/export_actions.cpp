#include "ui/export/export_actions.h"

#include "core/graph/formulas.h"
#include "core/io/tables/table_text.h"
#include "ui/export/export_dialog.h"
#include "ui/export/figure_transfer.h"
#include "ui/export/worksheet_dialog.h"
#include "ui/platform/dialogs.h"
#include "ui/platform/run_aside.h"
#include "ui/platform/saving.h"
#include "ui/render/figures/catalog.h"
#include "ui/workspace/scene_files.h"

#include <QApplication>
#include <QClipboard>
#include <QMainWindow>
#include <QMenu>
#include <QToolBar>

namespace attention {
namespace {

// What is on show, as `figure` would show it; the page itself if that is empty.
Subject subjectOf(const Workspace &workspace, const QString &figure = {}) {
    const ViewState &view = *workspace.shownView;
    Subject subject{workspace.shownDocument->snapshot(), view.frame().view(), view.baseline()};
    if (!figure.isEmpty())
        subject.view.figure = figure;
    subject.view = fitted(subject.view, subject.scene());
    return subject;
}

void openDialog(Workspace &workspace, ExportDialog::Start start, const QString &figure = {}) {
    showModal(new ExportDialog(subjectOf(workspace, figure), start, &workspace.window));
}

void copyPicture(Workspace &workspace, const QString &figure = {}) {
    copyFigure(&workspace.window, subjectOf(workspace, figure).frame(), rememberedExportOptions());
}

// The heatmap under the pointer, or else the whole page.
void dragPicture(Workspace &workspace, QPointF position) {
    Canvas &canvas = workspace.canvas;
    Subject subject = subjectOf(workspace);
    if (const Grid *grid = canvas.picture().gridAt(canvas.toPicture(position))) {
        subject.view.figure = stageInfo(grid->stage).name;
        if (stageInfo(grid->stage).perHead)
            subject.view.head = grid->head;
    }
    dragFigure(&canvas, subject.frame(), rememberedExportOptions());
}

// NOLINTBEGIN(performance-unnecessary-value-param): they outlive their callers.
Task<> saveNumbers(QWidget *window, QString name, QString extension,
                   std::function<QByteArray()> text) {
    const QString path = co_await askSavePath(window, tr("Save Numbers"), name, extension);
    if (!path.isEmpty())
        co_await exportAside(window, path, text);
}

Task<> copyNumbers(QWidget *window, std::function<QByteArray()> text) {
    QString copied;
    const QString failure =
        co_await runAside(*window, tr("Computing…"), [&] { copied = QString::fromUtf8(text()); });
    const bool isMade = co_await succeeded(window, tr("The numbers could not be copied."), failure);
    if (isMade)
        QApplication::clipboard()->setText(copied);
}
// NOLINTEND(performance-unnecessary-value-param)

QString latexAsShown(const Expression &formula, const View &view) {
    return toLatex(view.framing.queriesInColumns ? transposed(formula) : formula);
}

void addTableActions(QMenu &menu, Workspace &workspace, Stage stage) {
    const Subject subject = subjectOf(workspace, stageInfo(stage).name);
    QWidget *window = &workspace.window;
    QMenu *copy = menu.addMenu(tr("Copy &Numbers As")),
          *save = menu.addMenu(tr("&Save Numbers As"));
    const std::tuple<TableFormat, QString, QString> formats[]{
        {TableFormat::Csv, tr("&CSV"), "csv"},
        {TableFormat::Tsv, tr("&TSV, for spreadsheets"), "tsv"},
        {TableFormat::Markdown, tr("&Markdown"), "md"},
        {TableFormat::Latex, tr("&LaTeX"), "tex"}};
    for (const auto &[format, name, extension] : formats) {
        const auto text = [subject, stage, format = format] {
            const bool exact = format == TableFormat::Csv || format == TableFormat::Tsv;
            return formatTable(stageTable(*subject.snapshot, stage, subject.view.head), format,
                               exact ? std::nullopt : std::optional(subject.view.decimals));
        };
        copy->addAction(name, window, [=] { copyNumbers(window, text); });
        save->addAction(name + u'…', window, [=, extension = extension] {
            saveNumbers(window, fileNameOf(subject.scene(), subject.view), extension, text);
        });
    }
    menu.addAction(tr("Copy F&ormula as LaTeX"), window, [subject, stage] {
        QApplication::clipboard()->setText(
            latexAsShown(formulaOf(subject.scene(), stage, subject.view.head), subject.view));
    });
}

void addFigureActions(QMenu &menu, Workspace &workspace, const QString &name) {
    const Subject subject = subjectOf(workspace, name);
    const FigureInfo figure = figureNamed(subject.scene(), subject.view.head, subject.view.figure);
    const auto addPair = [&](const QString &copy, const QString &save, const QString &shown) {
        if (canCopyFigures())
            menu.addAction(copy, &menu, [&workspace, shown] { copyPicture(workspace, shown); });
        menu.addAction(save, &workspace.window, [&workspace, shown] {
            openDialog(workspace, ExportDialog::OneFigure, shown);
        });
    };
    if (figure.kind == FigureInfo::Heatmap) {
        addPair(tr("&Copy Heatmap"), tr("&Export Heatmap…"), figure.name);
        addTableActions(menu, workspace, stageNamed(figure.name));
    } else if (figure.kind == FigureInfo::Chart) {
        addPair(tr("&Copy Chart"), tr("&Export Chart…"), figure.name);
    }
    menu.addSeparator();
    addPair(tr("Copy &Page"), tr("E&xport Page…"), {});
    menu.addAction(tr("Copy &Attention Formula as LaTeX"), &menu, [subject] {
        QApplication::clipboard()->setText(
            latexAsShown(attentionFormula(subject.scene()), subject.view));
    });
}

// Every matrix, also those that are not on the page.
void fillMatrixMenu(QMenu &menu, Workspace &workspace) {
    for (const QAction *action : menu.actions())
        delete action->menu();
    const Subject subject = subjectOf(workspace);
    for (const StageInfo &info : allStages())
        if (hasStage(subject.scene(), info.stage, subject.view.head))
            addTableActions(*menu.addMenu(stageTitle(info.stage)), workspace, info.stage);
}

} // namespace

void addExportActions(Workspace &workspace, SceneFiles &files) {
    QMenu &menu = workspace.fileMenu;
    QWidget *window = &workspace.window;
    const auto opener = [&workspace](ExportDialog::Start start) {
        return [&workspace, start] { openDialog(workspace, start); };
    };
    QAction *one = menu.addAction(tr("E&xport…"), Qt::CTRL | Qt::Key_E, window,
                                  opener(ExportDialog::OneFigure));
    one->setIconText(tr("Export…"));
    workspace.toolBar.addAction(one);
    menu.addAction(tr("&Worksheet…"), window, [&workspace, &files] {
        showModal(
            new WorksheetDialog(workspace.document.scene(), files.baseName(), &workspace.window));
    });
    QMenu *more = menu.addMenu(tr("More Expor&ts"));
    more->addAction(tr("Export A&ll Figures…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, window,
                    opener(ExportDialog::AllFigures));
    more->addAction(tr("Export Anima&tion…"), window, opener(ExportDialog::Animation));
    QMenu *matrices = more->addMenu(tr("Export Num&bers"));
    QObject::connect(matrices, &QMenu::aboutToShow, window,
                     [&workspace, matrices] { fillMatrixMenu(*matrices, workspace); });
    if (canCopyFigures())
        more->addAction(tr("&Copy Page"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, window,
                        [&workspace] { copyPicture(workspace); });
#ifdef QT_PRINTSUPPORT_LIB
    menu.addAction(tr("&Print…"), Qt::CTRL | Qt::Key_P, window, [&workspace] {
        chooseAndPrint(&workspace.window, subjectOf(workspace).frame());
    });
#endif

    QObject::connect(&workspace.canvas, &Canvas::menuOpening, window,
                     [&workspace](QMenu &context, const QString &figure) {
                         addFigureActions(context, workspace, figure);
                     });
    onDragOut(&workspace.canvas, Qt::ControlModifier,
              [&workspace](QPointF position) { dragPicture(workspace, position); });
}

} // namespace attention
