#pragma once

#include "app/command.h"
#include "core/graph/snapshot.h"

namespace attention {

struct ModelRun;

/// How far --model runs. The next tokens, and the window's other layers, need the whole model.
enum class ModelDepth { Whole, ChosenLayer };

/// Whether --head mean, --words and --leave-out make a scene of pooled weights, or are left to the
/// view.
enum class PoolingUse { InScene, InView };

/// The scene that a command line asks for.
struct ChosenScene {
    Scene scene;
    Scene before; ///< as it was just before --set; without that, as it came from its source
    int head = 0;
    QString path;         ///< the scene file it came from; empty for an example or a model
    bool changed = false; ///< whether the scene options made it differ from its source
    QStringList notes;    ///< what was assumed on the way, to be told once the command has worked
    QStringList inputs;   ///< the files that were read for it, other than `path`
    Pooling pooling;      ///< what is still to be done of it
    ModelDepth modelDepth = ModelDepth::Whole;
    std::shared_ptr<const ModelRun> modelRun; ///< null unless the scene came from --model

    /// Throws an Error that names the file and the stage if a result overflows.
    SnapshotPtr evaluate() const;
    /// Throws an Error if the scene lacks the head that --head names.
    void requireHead(const Arguments &arguments) const;
    /// Replaces the scene by its pooled weights, if any pooling is asked for.
    void pool();
    /// As it goes into a file, on the chosen head. Throws as `evaluate` does, since a scene that
    /// overflows could not be opened again.
    Scene toKeep() const;
    /// Throws an Error if writing this file would replace `path` or one of the inputs.
    void refuseAsOutput(const QString &output) const;
    /// Writes the notes, and those on fonts that were missed since, to standard error.
    void tellNotes() const;
};

/// Options that act together on the scene. The first one sets them off.
struct SceneOption {
    /// A command line has at most one Source, which supplies the scene; each Change follows.
    enum Kind { Source, Change };

    Kind kind;
    QList<Option> options;
    void (*apply)(const Arguments &, ChosenScene &);
};

/// Throws an Error if `output` is one of the files, by whatever name or link.
void refuseToReplace(const QStringList &inputs, const QString &output);

/// The options that every command with a scene takes.
QList<Option> sceneOptions();
/// A valid scene. Throws an Error that names the option or file at fault.
ChosenScene chooseScene(const Arguments &arguments, ModelDepth depth = ModelDepth::Whole,
                        PoolingUse use = PoolingUse::InScene);

} // namespace attention
