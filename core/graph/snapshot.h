#pragma once

#include "core/graph/graph.h"

#include <mutex>

namespace attention {

class Snapshot;
using SnapshotPtr = std::shared_ptr<const Snapshot>;

/// A scene and the results of its graph. It never changes and may be read from any thread.
/// Each stage is computed when first asked for, so only the heads on show cost time.
class Snapshot : public Numbers {
public:
    /// `scene` must be valid. Stages whose inputs are those of `previous` are shared with it.
    /// Throws an Error that names the stage if any result would overflow, or if the mask hides a
    /// given weight.
    explicit Snapshot(Scene scene, const Snapshot *previous = nullptr,
                      std::shared_ptr<const Graph> graph = {});

    const Scene &scene() const override { return m_scene; }
    const Graph &graph() const { return *m_graph; }

    Values values(const Node &node) const override;
    Row row(const Node &node, int index) const override;

    // The stage must exist in the scene.
    Values values(Stage stage, int head) const { return values(graph()[{stage, head}]); }
    Matrix matrix(Stage stage, int head) const { return values(stage, head).matrix(); }
    double value(const Cell &cell) const;
    bool isMasked(const Cell &cell) const;
    /// No bound is known for a gradient or for the loss on sentences, and one that is never looked
    /// at must not refuse a scene. If this is true, the stage's zeros only stand in for its values.
    bool overflows(const Cell &region) const;
    /// A line for the user if it does, and else nothing.
    QString overflowOf(const Cell &region) const;

    /// A matrix that is made from the stages. It is kept until one with another key is asked for.
    Matrix derived(const QByteArray &key, const std::function<Matrix()> &make) const;

    /// How many heads' n × m stages fit in memory at once; asking for more recomputes them.
    int headsKept() const;

    /// The stages that have been asked for since `prepare`; until one is, those that it was given.
    QList<Cell> asked() const;
    /// Computes those of them that the scene has, so that asking for them will not wait.
    void prepare(QList<Cell> stages) const;

private:
    void shareWith(const Snapshot &previous);
    void refuseOverflow() const;
    bool isUnbounded(const Node &node) const;
    bool goesByRows(const Node &node) const;
    std::optional<Values> known(const Node &node) const;
    void makeRoomFor(const Node &square) const;

    Scene m_scene;
    std::shared_ptr<const Graph> m_graph;
    mutable std::recursive_mutex m_computing;
    mutable std::pair<QByteArray, Matrix> m_derived; ///< under m_computing
    mutable std::mutex m_mutex;            ///< for what follows; never held while computing
    mutable std::vector<Values> m_results; ///< by node; empty until computed
    mutable std::vector<bool> m_asked;     ///< by node
    mutable std::vector<bool> m_overflows; ///< by node
    mutable QList<Cell> m_prepared;
};

/// Roughly how long all of a scene's stages take to compute on two cores.
double estimatedMilliseconds(const Scene &scene);
/// True if that is longer than a window may keep its user waiting.
inline bool isLarge(const Scene &scene) {
    return estimatedMilliseconds(scene) > 15;
}

} // namespace attention
