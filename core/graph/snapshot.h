#pragma once

#include "core/scene/cell.h"

#include <map>
#include <mutex>

namespace attention {

/// A stage's numbers. Scaled scores are the scores and a divisor, which saves an n × m matrix.
struct Values {
    Matrix base;
    double divisor = 1;

    int rows() const { return base.rows(); }
    int columns() const { return base.columns(); }
    double operator()(int row, int column) const { return base(row, column) / divisor; }
    std::vector<double> row(int index) const;
};

/// One query's softmax, as it is written out by hand.
struct SoftmaxRow {
    double shift = 0; ///< subtracted before exponentiating; 0 unless the exponentials are unwieldy
    std::vector<double> exponentials; ///< 0 where masked
    double sum = 0;
};

class Snapshot;
using SnapshotPtr = std::shared_ptr<const Snapshot>;

/// A scene and all that follows from it. It never changes and may be read from any thread.
/// Each stage is computed when first asked for, so only the heads on show cost time.
class Snapshot {
public:
    /// `scene` must be valid. Stages whose inputs are those of `previous` are shared with it.
    /// Throws an Error that names the stage if any result would overflow.
    explicit Snapshot(Scene scene, const Snapshot *previous = nullptr);

    const Scene &scene() const { return m_scene; }
    /// The stage must exist in the scene.
    Values values(Stage stage, int head) const;
    /// As `values`, with any division carried out.
    Matrix matrix(Stage stage, int head) const;
    double value(const Cell &cell) const;
    SoftmaxRow softmaxRow(int head, int query) const;
    bool isMasked(const Cell &cell) const;

    /// How many heads' n × m stages fit in memory at once; asking for more recomputes them.
    int headsKept() const;
    using Key = std::pair<Stage, int>;
    /// The stages and heads that have been asked for.
    std::vector<Key> asked() const;
    /// Computes these now, so that asking for them will not wait.
    void prepare(std::vector<Key> keys) const;

private:
    std::optional<Matrix> known(Key key) const;
    Matrix stored(Stage stage, int head) const;
    Matrix compute(Stage stage, int head) const;
    Matrix attend(Stage wanted, int head) const;
    bool sameInputs(const Snapshot &other, Stage stage, int head) const;

    Scene m_scene;
    mutable std::recursive_mutex m_computing;
    mutable std::mutex m_mutex; ///< for what follows; never held while computing
    mutable std::map<Key, Matrix> m_results;
    mutable std::vector<Key> m_asked;
    mutable std::vector<Key> m_prepared; ///< stands in for m_asked if this one is never shown
};

/// Roughly how long all of a scene's stages take to compute on two cores.
double estimatedMilliseconds(const Scene &scene);
/// True if that is longer than a window may keep its user waiting.
inline bool isLarge(const Scene &scene) {
    return estimatedMilliseconds(scene) > 15;
}

} // namespace attention
