#pragma once

#include "ui/render/export/export.h"

namespace attention {

struct PlannedFile {
    QString name; ///< "09-page-scores-head-2.png"
    View view;
};

/// Every figure as the subject's view would show it, numbered in teaching order. Those that differ
/// from head to head come once for each, or for the view's own head alone.
QList<PlannedFile> planAllFigures(const Subject &subject, PictureFormat format,
                                  bool everyHead = true);

/// Writes all of the files into the folder, which is made if need be, or none of them.
ExportSteps allFiguresExport(const QString &folder, const QList<PlannedFile> &files,
                             const Subject &subject, const ExportOptions &options);

} // namespace attention
