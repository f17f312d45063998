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

ExportSteps worksheetsExport(const QString &path, const QString &keyPath, const Scene &scene,
                             const WorksheetOptions &options) {
    requireExtension(path, "pdf");
    requireExtension(keyPath, "pdf");
    const std::vector<Worksheet> sheets = makeWorksheets(scene, options);
    FileBatch batch;
    const int total = 2 * options.copies;
    int done = 0;
    for (const bool isKey : std::array{false, true}) {
        const WorksheetSide side = isKey ? WorksheetSide::Key : WorksheetSide::Questions;
        PdfPages pdf(paperSize(options.paper),
                     isKey ? tr("Attention by hand: answer key") : tr("Attention by hand"));
        for (const Worksheet &sheet : sheets) {
            co_yield {done, total};
            ++done;
            for (const Picture &page : worksheetPages(sheet, side, options.paper))
                pdf.add(page, 0);
        }
        batch.add(isKey ? keyPath : path, [&](QIODevice &device) { device.write(pdf.finish()); });
    }
    co_yield {total, total};
    batch.commit();
}

} // namespace attention
