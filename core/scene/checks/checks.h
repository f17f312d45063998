#pragma once

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/scene/stage.h"

// The parts of validateScene. Each throws an Error that starts with the key at fault.
namespace attention::checks {

[[noreturn]] void refuse(const QString &key, const QString &cause);
/// `complaint` is untranslated, with %n for the count and %1 for the limit.
void checkLimit(const QString &key, qsizetype count, int limit, const char *complaint);
void checkPositive(const QString &key, double value);
/// It must be there, finite and no larger than `most`.
void checkMatrix(const QString &key, const Matrix &matrix,
                 Shape most = {limits::tokens, limits::features});
void checkShape(const QString &key, const Matrix &matrix, Shape needed, const QString &why);
void checkRowPerToken(const QString &key, int rows, qsizetype tokens, bool ofContext = false);
// These two may be empty. Otherwise they have an entry for each column of `owner`.
void checkBias(const QString &key, const Matrix &bias, const QString &owner, int width);
void checkLabels(const QString &key, const QStringList &labels, const QString &owner, int width);

// Each relies on those before it.
void checkLanguage(const Scene &scene);
void checkHeads(const Scene &scene);
void checkOutput(const Scene &scene);
void checkLayers(const Scene &scene);

} // namespace attention::checks
