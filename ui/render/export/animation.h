#pragma once

#include "ui/render/export/export.h"

namespace attention {

/// Pictures, and the order in which a loop shows them.
struct Animation {
    struct Shot {
        int picture = 0;
        int centiseconds = 0;
    };

    int pictureCount = 0;
    std::function<Picture(int index, SteadyScales *)> pictureAt;
    QList<Shot> shots;

    /// Widens `all` to hold the colour scales and axes of one picture.
    void cover(SteadyScales &all, int index) const;
};

/// Writes a looping GIF, atomically, on scales that hold every picture. It is never transparent.
ExportSteps animationExport(QString path, Animation animation, ExportOptions options);

/// True if the view's figure has a motion of its own, or else the scene can learn.
bool hasMotion(const Subject &subject);
/// That motion, with a rest after each beat; or the run from this scene on. Throws an Error if
/// there is neither.
Animation motionOf(const Subject &subject, const ExportOptions &options);

} // namespace attention
