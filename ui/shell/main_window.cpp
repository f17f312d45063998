#include "ui/shell/main_window.h"

#include "ui/canvas/learning_bar.h"
#include "ui/canvas/motion_bar.h"
#include "ui/canvas/page_strip.h"
#include "ui/canvas/pooling_bar.h"
#include "ui/canvas/subject_bar.h"
#include "ui/controls/appearance.h"
#include "ui/controls/metrics.h"
#include "ui/controls/panel_splitter.h"
#include "ui/controls/refusal_bar.h"
#include "ui/export/export_actions.h"
#include "ui/export/share_actions.h"
#include "ui/import/import_actions.h"
#include "ui/import/import_dialog.h"
#include "ui/inputs/language_bar.h"
#include "ui/inputs/side_panel.h"
#include "ui/lessons/lessons.h"
#include "ui/models/model_session.h"
#include "ui/platform/page.h"
#include "ui/shell/compact_bars.h"
#include "ui/shell/edit_actions.h"
#include "ui/shell/example_actions.h"
#include "ui/shell/focus_actions.h"
#include "ui/shell/help_actions.h"
#include "ui/shell/language_actions.h"
#include "ui/shell/view_actions.h"
#include "ui/workspace/crash_recovery.h"
#include "ui/workspace/scene_files.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QPainter>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QSvgRenderer>
#include <QTimer>
#include <QToolBar>
#include <QVBoxLayout>

namespace attention {
namespace {

QIcon applicationIcon() {
    QPixmap pixmap(128, 128);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    QSvgRenderer(QString(":/icons/attention-table.svg")).render(&painter);
    painter.end();
    return pixmap;
}

// A widget that is made before the style loads the system's font, only to change it.
QWidget *noParentOnceStyled() {
    Appearance::instance();
    return nullptr;
}

} // namespace

MainWindow::MainWindow(const Scene &scene, const QString &path)
    : QMainWindow(noParentOnceStyled()), m_document(scene), m_view(m_document),
      m_workspace(layOut()), m_files(new SceneFiles(m_workspace, path)) {
    addFeatures();
    showRefusals(m_document, m_workspace.canvas);
    addFocusActions(m_workspace);
    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    if (!restoreGeometry(QSettings().value("geometry").toByteArray()))
        resize(QSize(scaled(*this, 1600), scaled(*this, 900))
                   .boundedTo(screen()->availableSize() - QSize(4, 40))); // The frame.
    m_workspace.canvas.setFocus();
}

// Widgets and features refer to the document, so they must go before it does.
MainWindow::~MainWindow() {
    hide();
    while (!children().isEmpty())
        delete children().last();
}

// From the outside in, since a widget that gets a new parent is styled again with all its children.
Workspace MainWindow::layOut() {
    auto *centre = new QStackedWidget(this);
    setCentralWidget(centre);
    auto *splitter = new PanelSplitter(centre);
    centre->addWidget(splitter);
    auto *sidePanel = new SidePanel(m_document, m_view, splitter);
    auto *pages = new QWidget(splitter);
    splitter->hold(sidePanel, pages);
    auto *column = new QVBoxLayout(pages);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new LanguageBar(m_document, pages));
    column->addWidget(new PageStrip(m_document, m_view, pages));
    auto *canvas = new Canvas(m_document, m_view, pages);
    column->addWidget(canvas, 1);
    // Each shows only under the pages that it is for.
    column->addWidget(new OfferBar(m_document, m_view, pages));
    column->addWidget(new PoolingBar(m_document, m_view, pages));
    column->addWidget(new SizesBar(m_view, pages));
    column->addWidget(new MotionBar(m_view, pages));
    column->addWidget(new LearningBar(m_document, m_view, pages));

    QToolBar *toolBar = addToolBar(tr("Toolbar"));
    toolBar->setMovable(false);
    toolBar->setToolButtonStyle(Qt::ToolButtonTextOnly);
    setContextMenuPolicy(Qt::PreventContextMenu);
    const auto menu = [this](const QString &title) -> QMenu & {
        return *menuBar()->addMenu(title);
    };
    return {*this,
            m_document,
            m_view,
            *canvas,
            *sidePanel,
            *column,
            *centre,
            *toolBar,
            menu(tr("&File")),
            menu(tr("&Edit")),
            menu(tr("&View")),
            menu(tr("&Lesson")),
            menu(tr("&Help"))};
}

// In the order of the menus and of the toolbar.
void MainWindow::addFeatures() {
    QMenu &fileMenu = m_workspace.fileMenu;
    addExampleActions(m_workspace, *m_files);
    m_files->addOpenActions(
        [this](const QString &path) { importFiles(m_workspace, *m_files, {path}); });
    if constexpr (!inBrowser)
        m_models = new ModelSession(m_workspace, *m_files);
    fileMenu.addSeparator();
    addImportAction(m_workspace, *m_files);
    fileMenu.addSeparator();
    m_files->addSaveActions();
    m_recovery = new CrashRecovery(m_workspace, *m_files);
    fileMenu.addSeparator();

    addEditActions(m_workspace);
    addPasteAction(m_workspace, *m_files);
    addViewActions(m_workspace);
    auto *spacer = new QWidget;
    spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_workspace.toolBar.addWidget(spacer);
    addShareActions(m_workspace, *m_files);
    addExportActions(m_workspace, *m_files);
    fileMenu.addSeparator();
    m_lessons = new Lessons(m_workspace, *m_files);
    if (!inBrowser)
        fileMenu.addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
    addHelpActions(m_workspace);
    addLanguageMenu(*this);
    compactBarsWhenNarrow(m_workspace);
}

void MainWindow::closeEvent(QCloseEvent *event) {
    if (!m_mayClose) {
        const Task<bool> leaving = m_files->confirmLeaving();
        m_mayClose = leaving.result().value_or(false);
        if (!leaving.result())
            closeIf(leaving);
    }
    event->setAccepted(std::exchange(m_mayClose, false));
    if (!event->isAccepted())
        return;
    m_recovery->copy().discard();
    QSettings().setValue("geometry", saveGeometry());
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): it outlives its caller.
Task<> MainWindow::closeIf(Task<bool> leaving) {
    m_mayClose = co_await leaving;
    if (m_mayClose)
        close();
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event) {
    // A figure on its way out of this window is not a file to open.
    event->setAccepted(!event->source() && !filesIn(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent *event) {
    // Later, so that a question does not keep the other program waiting in its drag.
    QTimer::singleShot(0, this,
                       [this, paths = filesIn(*event->mimeData())] { openDropped(paths); });
}

void MainWindow::openDropped(const QStringList &paths) {
    if (paths.size() == 1 && paths.first().endsWith(".json", Qt::CaseInsensitive))
        m_files->open(paths.first());
    else
        importFiles(m_workspace, *m_files, paths);
}

} // namespace attention
