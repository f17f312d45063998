#pragma once

#include "core/teach/frame.h"

class QRectF;

namespace attention {

class Sheet;

/// The groups of pages, in order.
enum class Chapter { BigPicture, StepByStep, Transformer };
QString chapterTitle(Chapter chapter);

/// A figure's registration: all that the program knows of something that can be shown, exported or
/// used as a lesson step. The fields that are marked "page" hold for a page's variants too.
struct FigureInfo {
    enum Kind { Page, Variant, Chart, Heatmap };
    enum Heading {
        WithTitle,   ///< without a title, its heatmaps and products carry their own formulas
        WithFormula, ///< nothing else in it has the formula
        NoHeading,
    };
    using Condition = std::function<bool(const Scene &, int head)>;
    using Body = std::function<void(Sheet &, const QRectF &)>;
    /// How a scene that lacks a page's subject gets it.
    struct Offer {
        QString label;
        bool (*isNeeded)(const Scene &) = nullptr;
        void (*take)(Scene &) = nullptr;
    };

    QString name;  ///< in files and commands: "overview", "page:scores/sums", "chart:row"
    QString title; ///< for menus and headings
    QString tab;   ///< a short name among its page's variants
    Kind kind = Page;
    QString page;  ///< the name of its page, or its own; only a Variant registered apart gives it
    QString key;   ///< the digit or letter that opens it
    QString brief; ///< the title on a crowded page strip; pages that have one show their key there
    Chapter chapter = Chapter::StepByStep; ///< the catalogue fills it in

    Condition applies;  ///< page; always, if not given
    Condition isListed; ///< in the page strip; always, if not given
    Offer offer;        ///< page
    bool dependsOnHead = true;
    bool keysZoomWithQueries = false; ///< page; the two share their row labels
    bool scrolls = false;             ///< the wheel moves Framing::firstLine
    bool picksTokens = false;         ///< page; the keys move from token to token, see picking.h
    /// True of the stages whose cells it shows best.
    std::function<bool(const Node &)> isHomeOf;

    Heading heading = WithTitle;                    ///< page
    QList<Stage> formulas;                          ///< in the heading, with their shapes
    Expression (*formula)(const Scene &) = nullptr; ///< in place of the stages' own
    bool keepsShapes = false; ///< short of room, formulas give way before their shapes do
    /// Neutral prose, which a story may replace under a name in proseKeys().
    QString prose;
    QString hint; ///< what to do with the mouse, which follows the prose only in the window
    /// What to say instead in a scene that `prose` is not true of; empty in the others.
    QString (*otherProse)(const Scene &) = nullptr;
    /// A live sentence about what is on show, which gives way to a traced cell's arithmetic.
    QString (*summary)(const Sheet &) = nullptr;
    /// What happens in each beat of its motion, if it has one. The body asks Frame::beat.
    QStringList beats;

    /// The scene alone decides which heatmaps and charts it has, so a slide has the window's.
    Body draw;

    /// True if it can only show that the scene lacks its subject. Lists of all figures skip it.
    bool lacksSubject(const Scene &scene) const { return offer.isNeeded && offer.isNeeded(scene); }
};

/// How long a beat of a motion plays.
inline constexpr int beatMs = 850;

/// The chart that a model's Next Token button opens.
inline constexpr auto nextTokenFigure = "chart:next-token";

/// The page that can show other sizes than the scene's.
inline constexpr auto costFigure = "page:cost";

/// Every figure, in teaching order.
const QList<FigureInfo> &allFigures();
/// Those that apply to the scene.
QList<FigureInfo> figuresOf(const Scene &scene, int head);
/// Throws an Error that lists the choices if the scene has no such figure.
const FigureInfo &figureNamed(const Scene &scene, int head, const QString &name);
bool hasFigure(const Scene &scene, int head, const QString &name);
/// The view's figure, or the first of all if the scene has no such figure.
const FigureInfo &figureOf(const Scene &scene, const View &view);
/// "page:scores" for "page:scores/sums"; empty for an unknown name.
QString pageOf(const QString &name);
/// The key that opens a page; empty for any other name.
QString pageKey(const QString &name);
/// The beats of a figure's motion; none for an unknown name.
QStringList beatNames(const QString &name);
inline int beatsOf(const QString &name) {
    return int(beatNames(name).size());
}
/// The figure that best shows a stage's cells and their operands: the last that is its home, else
/// its heatmap. The scene must have the stage.
QString homeFigure(const Scene &scene, Stage stage, int head);
/// The story's prose for a figure, else the neutral prose, else its page's. It may hold
/// placeholders.
QString proseOf(const Scene &scene, const FigureInfo &figure);

/// The axis whose zoom applies to `axis` in the view's figure.
Axis zoomedAxis(const Scene &scene, const View &view, Axis axis);
/// The view without whatever the scene lacks, its figure included.
View fitted(View view, const Scene &scene);

} // namespace attention
