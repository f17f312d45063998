#pragma once

#include "core/io/scene/scene_file.h"
#include "core/lesson/lesson_play.h"
#include "tests/ui/lesson_fixture.h"
#include "ui/controls/appearance.h"
#include "ui/lessons/step_list.h"
#include "ui/workspace/scene_files.h"

// Writing a lesson in the window.

namespace attention {

inline void chooseInLessonMenu(LessonFixture &f, const QString &entry) {
    f.window.workspace().lessonMenu.popup({});
    chooseInMenu(entry);
    f.activate();
}

inline void openStep(LessonFixture &f, int step) {
    chooseInLessonMenu(f, "Edit the Steps");
    auto &list = control<StepList>(f.window, "Steps");
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                      list.visualItemRect(list.item(step)).center());
    QCoreApplication::processEvents();
}

inline const QList<Step> &stepsOf(const LessonFixture &f) {
    return f.document.scene().lesson.steps;
}

inline double valueAtStep(const LessonFixture &f, int step, const QString &address) {
    return Snapshot(sceneAtStep(f.document.scene(), step)).value(f.cell(address));
}

inline void addStep(LessonFixture &f) {
    f.key(Qt::Key_Return, Qt::ControlModifier);
}

/// Saves with Ctrl+S, and reads the file.
inline Scene saveAndRead(LessonFixture &f) {
    if (f.window.files().path().isEmpty())
        chooseFile(f.home.file("lesson.json"));
    f.key(Qt::Key_S, Qt::ControlModifier);
    f.activate();
    return readSceneFile(f.home.file("lesson.json"));
}

/// Everything that a slide draws.
inline std::vector<Item> itemsAt(const Scene &scene, LessonPlace place) {
    std::vector<Item> items;
    for (Layer &layer : composeStep(scene, place, currentTheme(), slideSize({16, 9})).layers)
        for (Item &item : layer.items) {
            // Two rasters are equal only if they share their memory, so this compares numbers.
            if (const auto *raster = std::get_if<Raster>(&item.content))
                item.content =
                    Lettering{QString::number(qHashBits(raster->values.view().data,
                                                        raster->values.size() * sizeof(double))),
                              {},
                              raster->limit};
            items.push_back(item);
        }
    return items;
}

} // namespace attention
