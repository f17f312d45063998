#pragma once

#include "ui/platform/task.h"

#include <functional>

class QWidget;

namespace attention {

/// Runs `work` as a Job, while windows are painted but their input waits. `doing` is shown if it
/// takes long. Gives the cause of a failure, as failureOf does. The work may use the awaiting
/// task's locals.
Task<QString> runAside(QWidget &window, const QString &doing, const std::function<void()> &work);

} // namespace attention
