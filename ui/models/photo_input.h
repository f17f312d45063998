#pragma once

#include "ui/state/live_model.h"

class QWidget;

// The ways in which a photo reaches a vision model.
namespace attention {

/// For a file dialog.
QString photoFilter();
PhotoSource photoInFile(const QString &path);

/// While the scene is a vision model's, a photo that is dropped or pasted on `window` goes to it.
void takePhotos(QWidget &window, LiveModel &live);

} // namespace attention
