#pragma once

#include "core/scene/framing.h"
#include "core/scene/goal.h"
#include "core/scene/options.h"

#include <QList>
#include <QStringList>

#include <array>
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
    int trained = 0;            ///< training steps, which are taken after the other changes
    std::optional<double> rate; ///< of that training, if not the scene's

    bool operator==(const StepChanges &) const = default;
};

/// What a student is to do in a step: reach a goal by moving some inputs, or count something. No
/// solution is part of it.
struct Challenge {
    Goal goal;
    double tolerance = 0.02;         ///< for each cell of the target
    QStringList movable;             ///< regions of inputs; without a suffix, of the first head
    double lowest = -1, highest = 1; ///< the travel of their sliders
    QString count;                   ///< one of countNames; if given, the rest is unused

    bool operator==(const Challenge &) const = default;
};

/// One slide. Cells are kept as address text, so a step whose person has gone can still be saved
/// and repaired. Its words may hold placeholders and formulas.
///
/// A step with no figure is a card: it shows its points and its image, or else its title alone.
struct Step {
    static constexpr int removedHead = -1; ///< `head`, once the step's head has been removed
    static constexpr QStringView noFigure = u"none"; ///< `page`, for a card
    static constexpr int longestImageSide = 2048;    ///< in pixels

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
    QString points;               ///< one on each line
    bool revealsPoints = false;   ///< each point after the first waits for a click
    QByteArray image;             ///< a PNG or JPEG file, or empty
    QString imageText;            ///< says what the image shows, to those who cannot see it
    std::optional<Challenge> challenge; ///< with one, `answer` waits until it is solved
    QString hint;

    bool isCard() const { return page == noFigure; }
    /// The lines of `points` that are not blank.
    QStringList pointList() const;
    /// This step with all that was typed or pasted into `other`: words, points and image.
    Step withContentOf(const Step &other) const;

    bool operator==(const Step &) const = default;
};

/// A step's words, each under its key in the file.
inline constexpr std::array<std::pair<const char *, QString Step::*>, 7> stepWords{
    {{"title", &Step::title},
     {"caption", &Step::caption},
     {"answer", &Step::answer},
     {"hint", &Step::hint},
     {"notes", &Step::notes},
     {"points", &Step::points},
     {"image_text", &Step::imageText}}};

struct Lesson {
    QString title;
    QList<Step> steps;

    bool operator==(const Lesson &) const = default;
};

} // namespace attention
