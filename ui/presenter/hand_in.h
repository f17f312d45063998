#pragma once

#include "core/scene/scene.h"
#include "ui/platform/task.h"

class QWidget;

// This student's work on all of a lesson's challenges.
namespace attention {

struct Tally {
    int solved = 0, total = 0;

    QString text() const;
};
Tally progressIn(const Scene &saved);

/// Asks for the student's name, and writes the file that they hand in.
Task<> saveAnswers(QWidget *parent, Scene saved);

} // namespace attention
