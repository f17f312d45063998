#pragma once

#include "core/io/tables/load_request.h"

namespace attention {

/// One table or array on its way into the scene.
struct ImportEntry : LoadRequest {
    QStringList parts; ///< the file's arrays or sheets, if it has several
    QString problem;   ///< why it could not be read
};

/// A linear map that takes one interval to another.
struct Rescaling {
    Interval from, to;

    double operator()(double value) const;
};

/// The tables that the user has gathered, where each goes, and what the scene would become.
class ImportPlan {
public:
    /// A head's tables go to `head` at first.
    ImportPlan(Scene scene, int head) : m_scene(std::move(scene)), m_head(head) {}

    QList<ImportEntry> entries;
    LoadOptions options{.heads = 0};     ///< no heads until the user says how many
    std::optional<WeightsLayout> layout; ///< in-out until the user chooses
    bool rescale = false;                ///< whether to apply rescaling()

    const Scene &scene() const { return m_scene; }

    // None of these throws: a table that cannot be read becomes an entry with a problem.
    /// An archive gives one entry for each array that is named after an input, or else one.
    void addFile(const QString &path);
    void addText(const QString &text);
    /// Another entry for the same file as that of `index`.
    void addPartLike(int index);
    void choosePart(int index, const QString &name);

    /// True while no layout is chosen and an array's shape would fit either.
    bool needsLayout() const;
    /// True if the profiles have some of the scene's traits, but not just those.
    bool hasOtherTraits() const;
    /// What would bring the profiles into the sliders' range, if they lie well outside it.
    std::optional<Rescaling> rescaling() const;

    /// Throws an Error for the first thing in the way.
    LoadResult result() const;

private:
    void add(ImportEntry entry, const std::function<Contents()> &read);
    void addPart(const QString &path, const QStringList &parts, const QString &name);

    Scene m_scene;
    int m_head;
};

} // namespace attention
