// Opens every figure, tab and menu entry on small and large scenes, and times the longest that each
// keeps further input waiting. Usage: bench_waits [SCENE]

#include "core/io/scene/examples.h"
#include "core/scene/random_scene.h"
#include "tests/benchmarks/window_timing.h"
#include "ui/inputs/side_panel.h"
#include "ui/lessons/lessons.h"
#include "ui/platform/messages.h"
#include "ui/presenter/presenter.h"
#include "ui/render/figures/catalog.h"

#include <QDialog>
#include <QMenuBar>
#include <QStandardPaths>

using namespace attention;

namespace {

constexpr double goalMs = 50;

class Tour {
public:
    explicit Tour(const Scene &scene) : m_window(loadExample("dinner")), m_scene(scene) {
        show(m_window);
        time("open", [&] { m_workspace.document.load(scene); });
        for (const FigureInfo &figure : figuresOf(scene, 0))
            time(figure.name, [&] { m_workspace.view.showFigure(figure.name); });
        m_workspace.view.showFigure("overview");
        time("select", [&] { m_workspace.view.select(Cell(Stage::Weights, 0, 1, 0)); });
        for (int tab = m_workspace.sidePanel.count() - 1; tab >= 0; --tab)
            time("tab " + m_workspace.sidePanel.tabText(tab),
                 [&] { m_workspace.sidePanel.setCurrentIndex(tab); });
        for (const QAction *menu : m_window.menuBar()->actions())
            visit(*menu->menu());
    }

    std::vector<double> waits;
    QJsonObject slow; ///< those that miss the goal

private:
    void time(const QString &name, const std::function<void()> &act) {
        const auto isBusy = [this] {
            return (pendingTasks > 0 && !QApplication::activeModalWidget()) ||
                   m_workspace.document.isComputing() || m_workspace.canvas.isComposing();
        };
        waits.push_back(longestWait(act, isBusy, 20));
        if (waits.back() > goalMs)
            slow[name] = std::round(waits.back());
    }

    // The figures have been seen, and the rest would end the window or need a person.
    void visit(QMenu &menu) {
        static const QStringList skipped{"Page",  "Chart",       "One Heatmap", "Language",
                                         "Theme", "Full Screen", "Quit",        "Print…"};
        Q_EMIT menu.aboutToShow();
        const QList<QAction *> actions = menu.actions();
        for (const QPointer<QAction> &action :
             QList<QPointer<QAction>>(actions.begin(), actions.end())) {
            const QString name = action ? withoutMnemonic(action->text()) : QString();
            if (name.isEmpty() || skipped.contains(name) || !action->isEnabled())
                continue;
            if (action->menu()) {
                visit(*action->menu());
                continue;
            }
            time(name, [&] { action->trigger(); });
            putBack(name);
        }
    }

    void putBack(const QString &name) {
        if (Presenter *presenter = m_window.lessons().presenter()) {
            time(name + ", next", [&] { press(*presenter, Qt::Key_PageDown); });
            presenter->close();
        }
        for (QDialog *dialog : m_window.findChildren<QDialog *>())
            dialog->reject();
        m_window.lessons().close();
        m_workspace.view.pin({});
        if (m_workspace.document.isModified())
            time("after " + name, [&] { m_workspace.document.load(m_scene); });
        m_workspace.view.showFigure("overview");
        settle(m_workspace.canvas);
    }

    MainWindow m_window;
    Workspace &m_workspace = m_window.workspace();
    Scene m_scene;
};

} // namespace

int main(int argc, char **argv) {
    const OffscreenApplication application(argc, argv);
    QStandardPaths::setTestModeEnabled(true); // For the recovery copies.
    const QMap<QString, SceneSizes> sizes{{"512-tokens", {512, 64, 64, 64, 1}},
                                          {"4096-tokens", {4096, 64, 64, 64, 1}},
                                          {"4096-features", {64, 4096, 64, 64, 1}},
                                          {"128-heads", {64, 64, 16, 16, 128}}};
    const QStringList asked = QApplication::arguments().mid(1);
    for (const QString &name :
         asked.isEmpty() ? QStringList{"dinner", "tiny-gpt", "picture"} + sizes.keys() : asked) {
        const Scene scene = sizes.contains(name) ? randomScene(sizes[name], 1) : loadExample(name);
        const Tour tour(scene);
        report("waits " + name, scene.queryCount(), tour.waits,
               {{"count", int(tour.waits.size())},
                {"max_ms", std::ranges::max(tour.waits)},
                {"slow", tour.slow}});
    }
}
