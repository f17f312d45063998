#pragma once

#include "core/scene/framing.h"
#include "core/scene/options.h"

#include <QList>
#include <QStringList>

#include <memory>
#include <optional>

namespace attention {

struct Scene;

/// A scene that never changes, or none. Copies share it.
class SharedScene {
public:
    SharedScene() = default;
    /// The scene's own lesson is left out.
    explicit SharedScene(Scene scene);

    explicit operator bool() const { return m_scene != nullptr; }
    const Scene &operator*() const { return *m_scene; }
    const Scene *operator->() const { return m_scene.get(); }
    bool operator==(const SharedScene &other) const;

private:
    std::shared_ptr<const Scene> m_scene;
};

/// How a step differs from the scene that it starts from. Steps do not inherit from each other, so
/// any step can be shown exactly without playing those before it.
struct StepChanges {
    QList<std::pair<QString, double>> values; ///< cell address, value
    OptionChanges options;
    QStringList order; ///< every token's label or #position, reordered; empty keeps the order
    std::optional<int> decimals;

    bool operator==(const StepChanges &) const = default;
};

/// One slide. Cells are kept as address text, so a step whose person has gone can still be saved
/// and repaired. Title, caption, answer and notes may hold placeholders.
struct Step {
    static constexpr int removedHead = -1; ///< `head`, once the step's head has been removed

    QString title;
    QString caption;
    QString answer; ///< replaces the caption once everything in `hide` is revealed
    QString notes;
    QString page = "overview"; ///< a name from the figure catalogue
    int head = 0;
    QString select;    ///< a cell, or empty
    QString follow;    ///< a query's label or #position, or empty
    QString slider;    ///< the input cell that the what-if chart sweeps, or empty
    QStringList hide;  ///< regions that show "?", revealed in order, one per click
    QStringList cover; ///< regions that are blank for the whole step
    QList<int> motion; ///< beats of the figure's motion played on arrival, and after each click
    Comparison comparison = Comparison::Off;
    StepChanges changes;
    SharedScene scene;   ///< what it starts from, if not the scene that has the lesson
    SharedScene against; ///< what it compares with, if not the scene that it starts from
    Framing framing;
    bool selectsAtReveal = false; ///< the selection is an answer, and waits for the last reveal

    bool operator==(const Step &) const = default;
};

struct Lesson {
    QString title;
    QList<Step> steps;

    bool operator==(const Lesson &) const = default;
};

} // namespace attention
