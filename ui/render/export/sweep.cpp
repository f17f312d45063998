#include "ui/render/export/sweep.h"

#include "core/base/limits.h"
#include "core/base/number_format.h"
#include "core/graph/cell_address.h"
#include "core/lesson/edits.h"
#include "core/scene/validate.h"
#include "core/teach/explain.h"
#include "ui/render/figures/figure.h"

namespace attention {
namespace {

constexpr double sliderRoom = 52;

Frame frameAt(const Subject &subject, const Sweep &sweep, int step) {
    Scene scene = subject.scene();
    View view = subject.view;
    if (sweep.input) {
        setValue(scene, *sweep.input, sweep.valueAt(step));
        view.slider = sweep.input;
    } else {
        scene.options.temperature = sweep.valueAt(step);
        validateScene(scene);
    }
    return Frame(std::make_shared<const Snapshot>(scene, subject.snapshot.get()), view,
                 subject.baseline);
}

void drawSlider(Sheet &sheet, const Sweep &sweep, int step, QRectF strip) {
    const Theme &theme = sheet.theme;
    const int decimals = sweep.decimals();
    const auto widthOf = [&](double value) {
        return textWidth(formatShown(value, decimals), Face::Digits, 20);
    };
    const QString name = sweep.input ? cellTitle(sheet.scene, *sweep.input) : tr("Temperature");
    const double nameWidth = std::min(textWidth(name, Face::Bold, 17), strip.width() / 2);
    const double valueWidth = std::max(widthOf(sweep.from), widthOf(sweep.to));
    const double spare = std::max(0.0, strip.width() - nameWidth - valueWidth - 360);
    strip.adjust(spare / 2, 0, -spare / 2, 0);
    sheet.text(name, takeLeft(strip, nameWidth), {17, theme.ink, Face::Bold});
    sheet.text(formatShown(sweep.valueAt(step), decimals), takeRight(strip, valueWidth),
               {20, theme.accent, Face::Digits, Qt::AlignRight});

    QRectF track(strip.left() + 24, strip.center().y() - 3, strip.width() - 48, 6);
    sheet.box(track, theme.rule, 3);
    const double share = step / (sweep.steps - 1.0);
    track.setWidth(track.width() * (sweep.from < sweep.to ? share : 1 - share));
    sheet.box(track, theme.accent, 3);
    sheet.box({track.right() - 10, track.center().y() - 10, 20, 20}, theme.accent, 10);
}

} // namespace

int Sweep::decimals() const {
    const double stride = std::abs(to - from) / (steps - 1);
    return int(std::clamp<double>(std::ceil(-std::log10(stride)), 2, limits::decimals));
}

double Sweep::valueAt(int step) const {
    const double exact = std::lerp(from, to, step / (steps - 1.0));
    return step == 0 || step == steps - 1 ? exact : roundShown(exact, decimals());
}

Cell parseInputCell(const Scene &scene, const QString &address, int head) {
    const Cell cell = parseCell(scene, address, head);
    if (!cell.isInputOf(scene))
        throw Error(tr("%1 is computed, so it has no slider; choose a cell of an input")
                        .arg(stageInfo(cell.stage).name));
    return cell;
}

std::optional<Cell> parseSweptInput(const Scene &scene, const QString &text, int head) {
    if (text.trimmed() == "temperature")
        return std::nullopt;
    return parseInputCell(scene, text, head);
}

Picture sweepPicture(const Subject &subject, const Sweep &sweep, int step,
                     const ExportOptions &options, SteadyScales *scales) {
    if (sweep.from == sweep.to)
        throw Error(tr("the two ends of the sweep must differ"));
    const Frame moved = frameAt(subject, sweep, step);
    const Theme &theme = Theme::of(options.theme);
    const QSizeF size = layoutSize(moved, options.size) * 1.08; // The figure keeps its usual room.
    Sheet sheet(moved, theme, options.parts, size, scales);
    QRectF area = QRectF({}, size).adjusted(20, 14, -20, 0);
    drawSlider(sheet, sweep, step, takeBottom(area, sliderRoom));
    drawFigure(sheet, area);
    return std::move(sheet.picture);
}

Animation travelOf(const Subject &subject, const Sweep &sweep, const ExportOptions &options) {
    constexpr int pause = 70, travel = 9; // Hundredths of a second.
    Animation animation{sweep.steps, [=](int step, SteadyScales *scales) {
                            return sweepPicture(subject, sweep, step, options, scales);
                        }};
    const int last = sweep.steps - 1;
    for (int index = 0; index < 2 * last; ++index)
        animation.shots.append({last - std::abs(last - index), index % last == 0 ? pause : travel});
    return animation;
}

ExportSteps sweepExport(const QString &path, const Subject &subject, const Sweep &sweep,
                        const ExportOptions &options) {
    return animationExport(path, travelOf(subject, sweep, options), options);
}

} // namespace attention
