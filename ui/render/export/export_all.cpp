#include "ui/render/export/export_all.h"

#include "core/io/files/file_batch.h"
#include "ui/render/figures/catalog.h"

#include <QSet>

namespace attention {
namespace {

// Heads can differ in their figures: one may have biases, another no weight matrices at all.
QStringList figuresOfAny(const Scene &scene, Span heads) {
    QStringList names;
    for (int head = heads.first; head < heads.end(); ++head) {
        qsizetype next = 0;
        for (const FigureInfo &figure : figuresOf(scene, head)) {
            if (!names.contains(figure.name))
                names.insert(next, figure.name);
            next = names.indexOf(figure.name) + 1;
        }
    }
    return names;
}

} // namespace

QList<PlannedFile> planAllFigures(const Subject &subject, PictureFormat format, bool everyHead) {
    const Scene &scene = subject.scene();
    const Span heads = everyHead ? Span{0, scene.headCount()} : Span{subject.view.head, 1};
    QList<PlannedFile> files;
    QSet<QString> names;
    for (const QString &figure : figuresOfAny(scene, heads))
        for (int head = heads.first; head < heads.end(); ++head) {
            if (!hasFigure(scene, head, figure) ||
                figureNamed(scene, head, figure).lacksSubject(scene))
                continue;
            View view = subject.view;
            view.figure = figure;
            view.head = head;
            view.progress.reset();
            if (const auto cell = view.selection)
                view.selection = Cell(cell->stage, head, cell->row, cell->column);
            if (const QString name = fileNameOf(scene, view); !names.contains(name)) {
                names << name;
                files << PlannedFile{name, view};
            }
        }
    const qsizetype digits = QString::number(files.size()).size();
    int number = 0;
    for (PlannedFile &file : files)
        file.name = QString::number(++number).rightJustified(digits, '0') + '-' + file.name + '.' +
                    pictureFormatNames().at(int(format));
    return files;
}

ExportSteps allFiguresExport(const QString &folder, const QList<PlannedFile> &files,
                             const Subject &subject, const ExportOptions &options) {
    FileBatch batch;
    batch.addFolder(folder);
    const int total = int(files.size());
    int done = 0;
    for (const PlannedFile &file : files) {
        co_yield {done, total};
        ++done;
        batch.add(QDir(folder).filePath(file.name), [&](QIODevice &device) {
            device.write(encodeFigure(pictureFormatOf(file.name),
                                      Frame(subject.snapshot, file.view, subject.baseline),
                                      options));
        });
    }
    co_yield {total, total};
    batch.commit();
}

} // namespace attention
