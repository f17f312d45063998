#pragma once

#include "core/scene/stage.h"

namespace attention {

/// Something that can be shown, exported or used as a lesson step.
struct FigureInfo {
    enum Kind { Page, Variant, Chart, Heatmap };

    QString name;  ///< "overview", "page:scores", "page:scores/sums", "chart:row", "weights"
    QString title; ///< for menus and headings
    QString tab;   ///< a short name for a page's first view or a variant
    Kind kind = Page;
};

/// The figures that apply to the scene, in teaching order.
QList<FigureInfo> figuresOf(const Scene &scene, int head);
/// Throws an Error that lists the choices if the scene has no such figure.
FigureInfo figureNamed(const Scene &scene, int head, const QString &name);
bool hasFigure(const Scene &scene, int head, const QString &name);
/// "page:scores" for "page:scores/sums".
QString pageOf(const QString &figure);
/// False for a figure that is the same whichever head is chosen.
bool dependsOnHead(const Scene &scene, int head, const QString &figure);
/// The figure's page and that page's variants.
QList<FigureInfo> variantsOf(const Scene &scene, int head, const QString &figure);
/// The figure that best shows a stage's cells and their operands.
QString homeFigure(const Scene &scene, Stage stage, int head);

} // namespace attention
