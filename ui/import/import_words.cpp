#include "ui/import/import_words.h"

#include "core/base/translation.h"
#include "core/io/tables/table_load.h"

namespace attention {
namespace {

// These are used in `describe` alone, so a translation can inflect them for its sentences.
QString entriesOf(Axis axis) {
    switch (axis) {
    case Axis::Queries:
        return tr("tokens", "with … down and … across");
    case Axis::Keys:
        return tr("tokens that are asked");
    case Axis::Features:
    case Axis::KeyFeatures:
        return tr("traits", "with … down and … across");
    case Axis::QueryColumns:
        return tr("the columns of Q");
    case Axis::KeyColumns:
        return tr("the columns of K");
    case Axis::ValueColumns:
        return tr("the columns of V");
    case Axis::ConcatColumns:
        return tr("the heads’ outputs");
    case Axis::CombinedColumns:
        return tr("the combined columns");
    case Axis::Hidden:
        return tr("the hidden units");
    case Axis::Words:
        return tr("the words");
    case Axis::Single:
        break;
    }
    return tr("the bias");
}

} // namespace

QString describe(const LoadReport &report) {
    const StageInfo &info = stageInfo(report.stage);
    return (report.transposed ? tr("Transposed, %1 becomes %2, with %3 down and %4 across.")
                              : tr("%1 becomes %2, with %3 down and %4 across."))
        .arg(report.isMask ? "mask" : info.name, shapeText(report.table.matrix),
             entriesOf(info.rows), entriesOf(info.columns));
}

QString titleOf(const LoadTarget &target) {
    return target.kind == LoadTarget::Input  ? stageTitle(target.stage)
           : target.kind == LoadTarget::Mask ? tr("Who may attend")
                                             : "nn.MultiheadAttention";
}

const LoadReport *reportOn(const ImportEntry &entry, const QList<LoadReport> &reports) {
    const LoadReport *found = nullptr;
    for (const LoadReport &report : reports)
        if (report.source == entry.source &&
            (report.isMask
                 ? entry.target.kind == LoadTarget::Mask
                 : entry.target.is(report.stage) || entry.target.kind == LoadTarget::Attention) &&
            (!found || (report.stage == found->stage && report.head == entry.head)))
            found = &report;
    return found;
}

} // namespace attention
