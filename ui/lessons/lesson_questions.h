#pragma once

#include "core/lesson/lesson_play.h"
#include "ui/platform/dialogs.h"

namespace attention {

/// Its message, less an address or a place that the cause makes needless.
QString briefly(const LessonProblem &problem);

/// Names the steps that need attention. Yes is the button called `anyway`, and No asks to edit
/// them.
Task<QMessageBox::StandardButton>
askAboutProblems(QWidget *parent, const QList<LessonProblem> &problems, const QString &anyway);

/// Asks whether what is on the screen is to become part of a step, counted from 0, or of the scene.
/// Yes keeps it and No drops it.
Task<QMessageBox::StandardButton> askAboutUnkept(QWidget *parent, std::optional<int> step);

} // namespace attention
