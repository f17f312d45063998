#pragma once

#include "core/scene/random_scene.h"

#include <QDialog>

#include <functional>

namespace attention {

/// Asks for the sizes and the seed of a random scene.
class NewSceneDialog : public QDialog {
    Q_OBJECT
public:
    explicit NewSceneDialog(QWidget *parent);

    /// It outlasts the dialog, and throws an Error if the sizes make no valid scene.
    std::function<Scene()> sceneMaker() const;

private:
    SceneSizes m_sizes;
    int m_seed = 1;
};

} // namespace attention
