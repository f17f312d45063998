#include "ui/render/export/worksheet.h"

#include "core/io/files/file_batch.h"
#include "ui/render/export/pages.h"

#include <QPageSize>

namespace attention {

QSizeF paperSize(Paper paper) {
    const QPageSize size(paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter);
    return QSizeF(size.sizePoints()) * 96 / 72;
}

std::vector<Worksheet> makeWorksheets(const Scene &scene, const WorksheetOptions &options) {
    if (!options.seed && options.copies == 1)
        return {{makeExercise(scene, options.exercise)}};
    const int seed = options.seed.value_or(1);
    std::vector<Worksheet> sheets;
    for (const Scene &fresh : freshScenes(scene, seed, options.copies))
        sheets.push_back(
            {makeExercise(fresh, options.exercise), tr("Sheet %1").arg(sheets.size() + 1), seed});
    return sheets;
}

void exportWorksheets(const QString &path, const QString &keyPath, const Scene &scene,
                      const WorksheetOptions &options, const Progress &progress) {
    requireExtension(path, "pdf");
    requireExtension(keyPath, "pdf");
    const std::vector<Worksheet> sheets = makeWorksheets(scene, options);
    FileBatch batch;
    int done = 0;
    const auto write = [&](const QString &file, WorksheetSide side, const QString &title) {
        batch.add(file, [&](QIODevice &device) {
            writePdf(device, paperSize(options.paper), title, [&](const AddPage &add) {
                for (const Worksheet &sheet : sheets) {
                    progress(done++, 2 * options.copies);
                    for (const Picture &page : worksheetPages(sheet, side, options.paper))
                        add(page, 0);
                }
            });
        });
    };
    write(path, WorksheetSide::Questions, tr("Attention by hand"));
    write(keyPath, WorksheetSide::Key, tr("Attention by hand: answer key"));
    progress(done, done);
    batch.commit();
}

} // namespace attention
