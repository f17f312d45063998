#pragma once

#include "ui/state/import_plan.h"

// What the import dialog says about a table.
namespace attention {

QString titleOf(const LoadTarget &target);
/// The report about the entry, or null. Of an array with several heads, or a module, the first
/// matrix stands for all.
const LoadReport *reportOn(const ImportEntry &entry, const QList<LoadReport> &reports);
/// "x becomes 3×6, with tokens down and traits across."
QString describe(const LoadReport &report);

} // namespace attention
