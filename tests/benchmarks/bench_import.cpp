// Times a 10 MB table on its way from a file, through the preview, into the painted window.

#include "core/io/files/files.h"
#include "core/io/tables/table_text.h"
#include "core/scene/random_scene.h"
#include "tests/benchmarks/window_timing.h"
#include "ui/import/import_dialog.h"

using namespace attention;

int main(int argc, char **argv) {
    const OffscreenApplication application(argc, argv);
    const SceneSizes sizes{.tokens = 1024, .features = 1024, .keyWidth = 64, .valueWidth = 64};
    const QTemporaryDir folder;
    const QString path = folder.filePath("x.csv");
    const QByteArray text =
        formatTable(stageTable(Snapshot(randomScene(sizes, 1)), Stage::X, 0), TableFormat::Csv, 7);
    writeFile(path, text);

    SceneSizes few = sizes;
    few.tokens = 3;
    const Scene start = randomScene(few, 2);
    MainWindow window(start);
    show(window);
    Document &document = window.workspace().document;
    const auto times = timeRuns(10, [&](int) {
        document.load(start);
        ImportDialog dialog(start, 0, &window);
        const Task<> reading = dialog.addFiles({path});
        while (!reading.result())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        dialog.show();
        QCoreApplication::processEvents();
        dialog.accept();
        document.replace("Import", dialog.outcome().scene);
        settle(window.workspace().canvas);
    });
    report("import", document.scene().queryCount(), times,
           {{"file_mb", double(text.size()) / 1e6}});
}
