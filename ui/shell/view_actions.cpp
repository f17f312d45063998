#include "ui/shell/view_actions.h"

#include "core/base/error.h"
#include "ui/controls/appearance.h"
#include "ui/inputs/side_panel.h"
#include "ui/platform/keys.h"
#include "ui/render/figures/catalog.h"

#include <QActionGroup>
#include <QComboBox>
#include <QMainWindow>
#include <QMenu>
#include <QToolBar>

namespace attention {
namespace {

// A page's key opens it, and then steps through its variants.
void openPage(Workspace &workspace, const QString &key) {
    const Scene &scene = workspace.document.scene();
    const View &view = workspace.view.view();
    QStringList choices;
    for (const FigureInfo &figure : figuresOf(scene, view.head))
        if (pageKey(key == "0" ? figure.name : pageOf(figure.name)) == key)
            choices << figure.name;
    if (!choices.isEmpty())
        workspace.view.showFigure(choices[(choices.indexOf(view.figure) + 1) % choices.size()]);
}

void addFigure(Workspace &workspace, QMenu &menu, const FigureInfo &figure) {
    QAction *action = menu.addAction(
        (figure.kind == FigureInfo::Variant ? "     " : "") + figure.title + '\t' +
            pageKey(figure.name),
        &menu, [&workspace, name = figure.name] { workspace.view.showFigure(name); });
    action->setCheckable(figure.name == workspace.view.view().figure);
    action->setChecked(true);
}

QList<FigureInfo> figuresOnOffer(const Workspace &workspace) {
    return figuresOf(workspace.document.scene(), workspace.view.view().head);
}

void fillFigures(Workspace &workspace, QMenu &menu, FigureInfo::Kind kind) {
    menu.clear();
    for (const FigureInfo &figure : figuresOnOffer(workspace))
        if (figure.kind == kind)
            addFigure(workspace, menu, figure);
}

void fillChapters(Workspace &workspace, QMenu &menu) {
    qDeleteAll(menu.findChildren<QMenu *>());
    QMap<Chapter, QMenu *> chapters;
    for (const FigureInfo &figure : figuresOnOffer(workspace))
        if (figure.kind == FigureInfo::Page || figure.kind == FigureInfo::Variant) {
            QMenu *&chapter = chapters[figure.chapter];
            if (!chapter)
                chapter = new QMenu(chapterTitle(figure.chapter), &menu);
            addFigure(workspace, *chapter, figure);
        }
    for (QMenu *chapter : std::as_const(chapters))
        menu.addMenu(chapter);
}

void addFigures(Workspace &workspace) {
    const auto addMenu = [&](const QString &title, const std::function<void(QMenu &)> &fill) {
        QMenu *menu = workspace.viewMenu.addMenu(title);
        QObject::connect(menu, &QMenu::aboutToShow, menu, [=] { fill(*menu); });
    };
    addMenu(tr("&Page"), [&workspace](QMenu &menu) { fillChapters(workspace, menu); });
    addMenu(tr("&Chart"),
            [&workspace](QMenu &menu) { fillFigures(workspace, menu, FigureInfo::Chart); });
    addMenu(tr("One &Heatmap"),
            [&workspace](QMenu &menu) { fillFigures(workspace, menu, FigureInfo::Heatmap); });
    for (const QKeyCombination key : figureKeys().keysOf(FigureKey::OpenPage))
        workspace.canvas.addAction({}, key, &workspace.canvas,
                                   [&workspace, key] { openPage(workspace, QChar(key.key())); });
    ViewState &view = workspace.view;
    QAction *back =
        workspace.viewMenu.addAction(tr("&Back"), QKeySequence::Back, &view, &ViewState::goBack);
    back->setVisible(false);
    QObject::connect(&view, &ViewState::changed, back,
                     [&view, back] { back->setVisible(view.canGoBack()); });
}

// A list in the toolbar, and an action for its next entry. Both need a choice of at least two.
struct Switcher {
    QString title, nextTitle;
    QKeySequence nextKey;
    QStringList (*names)(const Scene &);
    int (*current)(const Workspace &);
    void (ViewState::*show)(int);
};

void addSwitcher(Workspace &workspace, const Switcher &switcher) {
    auto *list = new QComboBox(&workspace.toolBar);
    list->setAccessibleName(switcher.title);
    list->setMaximumWidth(130);
    list->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    QAction *holder = workspace.toolBar.addWidget(list);
    workspace.canvasActions << holder;
    ViewState &view = workspace.view;
    QObject::connect(list, &QComboBox::activated, &view, switcher.show);
    QAction *next =
        workspace.viewMenu.addAction(switcher.nextTitle, switcher.nextKey, &view, [=, &view] {
            (view.*switcher.show)((list->currentIndex() + 1) % list->count());
        });
    auto follow = [=, &workspace, listed = QStringList()]() mutable {
        const QStringList names = switcher.names(workspace.document.scene());
        if (std::exchange(listed, names) != names) {
            list->clear();
            list->addItems(names);
            holder->setVisible(names.size() > 1);
            next->setVisible(names.size() > 1);
        }
        list->setCurrentIndex(switcher.current(workspace));
    };
    follow();
    QObject::connect(&view, &ViewState::changed, list, follow);
}

QStringList layerNames(const Scene &scene) {
    QStringList names;
    for (int layer = 1; layer <= scene.layerCount(); ++layer)
        names << tr("Layer %1").arg(layer);
    return names;
}

QStringList headNames(const Scene &scene) {
    QStringList names;
    for (int head = 0; head < scene.headCount(); ++head)
        names << headName(scene, head);
    return names;
}

void addSwitchers(Workspace &workspace) {
    addSwitcher(workspace,
                {tr("Layer on show"), tr("Next La&yer"), Qt::SHIFT | Qt::Key_H, layerNames,
                 [](const Workspace &of) { return of.document.scene().shownLayer(); },
                 &ViewState::showLayer});
    addSwitcher(workspace,
                {tr("Head"), tr("&Next Head"), Qt::Key_H, headNames,
                 [](const Workspace &of) { return of.view.view().head; }, &ViewState::showHead});
}

void addComparison(Workspace &workspace) {
    ViewState &view = workspace.view;
    QAction *pin = workspace.viewMenu.addAction(
        tr("P&in for Comparison"), Qt::Key_P, &view, [&workspace](bool on) {
            workspace.view.pin(on ? workspace.document.snapshot() : SnapshotPtr());
        });
    pin->setCheckable(true);
    pin->setPriority(QAction::LowPriority); // The first to leave a crowded toolbar.
    pin->setToolTip(tr("Keep the present numbers, and show how later ones differ"));
    QAction *sideBySide =
        workspace.viewMenu.addAction(tr("Before and After &Side by Side"), &view, [&view](bool on) {
            view.change([on](View &shown) {
                shown.comparison = on ? Comparison::SideBySide : Comparison::Change;
            });
        });
    sideBySide->setCheckable(true);
    sideBySide->setIconText(tr("Side by side"));
    workspace.toolBar.addActions({pin, sideBySide});
    const auto follow = [=, &view] {
        const bool pinned = view.baseline() != nullptr;
        pin->setChecked(pinned);
        pin->setIconText(pinned ? tr("Pinned") : tr("Pin for comparison"));
        sideBySide->setVisible(pinned);
        sideBySide->setChecked(view.view().comparison == Comparison::SideBySide);
    };
    follow();
    QObject::connect(&view, &ViewState::changed, pin, follow);
}

void addZoom(Workspace &workspace) {
    Canvas &canvas = workspace.canvas;
    workspace.viewMenu.addAction(tr("&Zoom In"), &canvas, [&canvas] { canvas.zoomBy(0.5); })
        ->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    workspace.viewMenu.addAction(tr("Zoom &Out"), QKeySequence::ZoomOut, &canvas,
                                 [&canvas] { canvas.zoomBy(2); });
    workspace.viewMenu.addAction(tr("Show &All Cells"), Qt::CTRL | Qt::Key_0, &canvas, [&canvas] {
        canvas.view().change([](View &view) { view.framing.zoom.clear(); });
    });
}

void addOrientation(Workspace &workspace) {
    ViewState &view = workspace.view;
    QAction *columns =
        workspace.viewMenu.addAction(tr("&Queries in Columns"), &view, [&view](bool on) {
            view.change([on](View &shown) { shown.framing.queriesInColumns = on; });
        });
    columns->setCheckable(true);
    columns->setToolTip(tr("Draw every matrix transposed, as some textbooks do"));
    QObject::connect(&view, &ViewState::changed, columns, [&view, columns] {
        columns->setChecked(view.view().framing.queriesInColumns);
    });
}

void addPanelSwitch(Workspace &workspace) {
    SidePanel &panel = workspace.sidePanel;
    QAction *controls = workspace.viewMenu.addAction(
        tr("Contro&ls"), Qt::Key_F9, &panel, [&panel] { panel.setVisible(panel.isHidden()); });
    controls->setCheckable(true);
    QObject::connect(&workspace.viewMenu, &QMenu::aboutToShow, controls,
                     [controls, &panel] { controls->setChecked(!panel.isHidden()); });
}

void addWindowLook(Workspace &workspace) {
    QMenu *themes = workspace.viewMenu.addMenu(tr("&Theme"));
    auto *group = new QActionGroup(themes);
    const QStringList names{tr("&System"), tr("&Light"), tr("&Dark")};
    for (auto choice : {Appearance::System, Appearance::Light, Appearance::Dark}) {
        QAction *action = themes->addAction(names[choice], themes,
                                            [choice] { Appearance::instance().choose(choice); });
        action->setCheckable(true);
        action->setChecked(choice == Appearance::instance().choice());
        group->addAction(action);
    }
    QMainWindow &window = workspace.window;
    workspace.viewMenu.addAction(tr("&Full Screen"), Qt::Key_F11, &window, [&window] {
        window.setWindowState(window.windowState() ^ Qt::WindowFullScreen);
    });
}

} // namespace

void addViewActions(Workspace &workspace) {
    addFigures(workspace);
    workspace.toolBar.addSeparator();
    addSwitchers(workspace);
    for (auto add : {addComparison, addZoom, addOrientation, addPanelSwitch}) {
        workspace.viewMenu.addSeparator();
        add(workspace);
    }
    workspace.canvasActions << workspace.viewMenu.actions();
    addWindowLook(workspace);
}

} // namespace attention
