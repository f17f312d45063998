#pragma once

#include "core/io/tables/table_file.h"
#include "core/io/tables/table_load.h"

namespace attention {

/// One table on its way into the scene.
struct ImportEntry {
    TableSource file;   ///< no path for pasted text
    QStringList arrays; ///< all those in the file, if it is an archive
    TableLoad load;
    bool swapped = false; ///< the user turned its rows into columns
    QString problem;      ///< why it could not be read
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
    std::optional<WeightsLayout> layout; ///< in-out until the user chooses
    bool rescale = false;                ///< whether to apply rescaling()

    const Scene &scene() const { return m_scene; }

    // None of these throws: a table that cannot be read becomes an entry with a problem.
    /// An archive gives one entry for each array that is named after an input, or else one.
    void addFile(const QString &path);
    void addText(const QString &text);
    /// Another entry for the same archive as that of `index`.
    void addArrayLike(int index);
    void chooseArray(int index, const QString &name);

    /// True while no layout is chosen and an array's shape would fit either.
    bool needsLayout() const;
    /// What would bring the profiles into the sliders' range, if they lie well outside it.
    std::optional<Rescaling> rescaling() const;

    /// Throws an Error for the first thing in the way.
    LoadResult result() const;

private:
    void add(ImportEntry entry, const std::function<Table()> &read);
    void addArray(const QString &path, const QStringList &arrays, const QString &name);

    Scene m_scene;
    int m_head;
};

} // namespace attention
