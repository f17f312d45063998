#pragma once

#include "core/scene/random_scene.h"

#include <QDialog>

namespace attention {

/// Asks for the sizes and the seed of a random scene.
class NewSceneDialog : public QDialog {
    Q_OBJECT
public:
    explicit NewSceneDialog(QWidget *parent);

    /// Throws an Error if the sizes make no valid scene.
    Scene scene() const;

private:
    SceneSizes m_sizes;
    int m_seed = 1;
};

} // namespace attention
