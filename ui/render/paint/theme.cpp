#include "ui/render/paint/theme.h"

#include <cmath>
#include <map>

namespace attention {
namespace {

using Triple = std::array<double, 3>;

double toLinear(int channel) {
    static const auto table = [] {
        std::array<double, 256> values{};
        for (int level = 0; level < 256; ++level) {
            const double c = level / 255.0;
            values[level] = c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
        }
        return values;
    }();
    return table[channel];
}

int fromLinear(double value) {
    const double c = std::clamp(value, 0.0, 1.0);
    return qRound(255 * (c <= 0.0031308 ? 12.92 * c : 1.055 * std::pow(c, 1 / 2.4) - 0.055));
}

// Oklab is a linear map of these cube-rooted cone responses, so even steps between two of them
// are even steps in Oklab.
Triple toCones(QRgb colour) {
    const double r = toLinear(qRed(colour)), g = toLinear(qGreen(colour)),
                 b = toLinear(qBlue(colour));
    return {std::cbrt(0.4122214708 * r + 0.5363325363 * g + 0.0514459929 * b),
            std::cbrt(0.2119034982 * r + 0.6806995451 * g + 0.1073969566 * b),
            std::cbrt(0.0883024619 * r + 0.2817188376 * g + 0.6299787005 * b)};
}

QRgb between(const Triple &from, const Triple &to, double share) {
    const auto cone = [&](int index) {
        const double root = std::lerp(from[index], to[index], share);
        return root * root * root;
    };
    const double l = cone(0), m = cone(1), s = cone(2);
    return qRgb(fromLinear(4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s),
                fromLinear(-1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s),
                fromLinear(-0.0041960863 * l - 0.7034186147 * m + 1.7076147010 * s));
}

// One pink for every role, of a lightness that colour-blind readers can tell from each of theirs.
QRgb negativeFill(Theme::Kind kind) {
    return kind == Theme::Print ? 0xfff5a3c8 : kind == Theme::Dark ? 0xffe0307f : 0xfff0509b;
}

double leastContrast(bool large) {
    return large ? 3 : 4.5;
}

QRgb bestInk(const Theme &theme, QRgb fill) {
    return readability(theme.ink, fill) >= readability(theme.background, fill) ? theme.ink
                                                                               : theme.background;
}

using Steps = std::array<Palette::Numbered, kernels::paletteSize>;

// `plain` has each fill with its best ink. Ranks of one sign are two apart, so a step that gives
// way keeps its sign and its order.
Steps numberedSteps(const Theme &theme, const Steps &plain, bool large) {
    std::array<bool, kernels::paletteSize> isLegible{};
    std::ranges::transform(plain, isLegible.begin(), [&](Palette::Numbered step) {
        return contrast(step.fill, step.ink) >= leastContrast(large);
    });
    const auto nearestLegible = [&](int rank) -> Palette::Numbered {
        for (int away = 0; rank > 0 && away < kernels::paletteSize; away += 2)
            for (int other : {rank + away, rank - away})
                if (other >= 1 && other < kernels::paletteSize && isLegible[other])
                    return plain[other];
        return {plain[rank].fill, theme.inkOn(plain[rank].fill, large)};
    };
    Steps steps{};
    for (int rank = 0; rank < kernels::paletteSize; ++rank)
        steps[rank] = nearestLegible(rank);
    return steps;
}

// A photocopy keeps only lightness. So in print, zero is a middle grey, with a step from it down
// to every positive value and up to every negative one, the lowest of which is nearly white.
void orderByLightness(Palette &palette, const Triple &zero, const Triple &positive,
                      const Triple &negative) {
    for (int level = 0; level < kernels::shadeLevels; ++level) {
        const double share = level / (kernels::shadeLevels - 1.0);
        palette.fills[1 + 2 * level] =
            between(zero, positive, level == 0 ? 0.33 : std::lerp(0.42, 1, share));
        palette.fills[2 + 2 * level] =
            level == 0 ? palette.fills[1] : between(zero, negative, std::lerp(0.85, 0.05, share));
    }
}

Palette makePalette(const Theme &theme, Role role, bool byLightness) {
    const QRgb strong = theme.roleFills[std::size_t(role)];
    const Triple zero = toCones(mix(theme.panel, strong, theme.kind == Theme::Dark ? 0.06 : 0.02));
    const Triple ends[]{toCones(strong), toCones(negativeFill(theme.kind))};
    Palette palette{};
    palette.fills[0] = theme.masked;
    palette.hatch = theme.hatch;
    for (int rank = 1; rank < kernels::paletteSize; ++rank) {
        const int level = (rank - 1) / 2;
        palette.fills[rank] =
            between(zero, ends[(rank - 1) % 2], level / (kernels::shadeLevels - 1.0));
    }
    if (byLightness)
        orderByLightness(palette, zero, ends[0], ends[1]);
    Steps plain{};
    std::ranges::transform(palette.fills, plain.begin(), [&](QRgb fill) {
        return Palette::Numbered{fill, bestInk(theme, fill)};
    });
    palette.underSmallText = numberedSteps(theme, plain, false);
    palette.underLargeText = numberedSteps(theme, plain, true);
    return palette;
}

// clang-format off
constexpr Theme themes[]{
    {Theme::Light, 0xffffffff, 0xfff5f6f8, 0xffdfe2e8, 0xff1a1f2e, 0xff5d667a, 0xff6a3fc4, 0xffd9dce2, 0xffaab0bc,
     {0xff1a1f2e, 0xff1f5fc8, 0xffb84d00, 0xff1b7a35, 0xff6a3fc4, 0xff00727f},
     {0xff4a566e, 0xff1a55b8, 0xffad4600, 0xff176b2e, 0xff5c30b8, 0xff00636e},
     {0xffcf4457, 0xffd9a011, 0xff2f6491, 0xff39b3a0, 0xff7d2e7a, 0xff86b7ee, 0xff5a4420, 0xfff0a1c4}},
    {Theme::Dark, 0xff14161d, 0xff1e212b, 0xff343947, 0xffeceef4, 0xffa3abbd, 0xffb49bff, 0xff3a3e49, 0xff646a79,
     {0xffeceef4, 0xff7fb0ff, 0xffffa060, 0xff6fd08a, 0xffb99fff, 0xff4fd0de},
     {0xffaab6d0, 0xff6ea6ff, 0xffff9a52, 0xff62c87e, 0xffb094ff, 0xff3cc8d8},
     {0xfff0687a, 0xfff5c542, 0xff5b9bd8, 0xff6fe0cb, 0xffb765c4, 0xffc4defc, 0xffa8844a, 0xffffc2dc}},
    {Theme::Print, 0xffffffff, 0xfffafafa, 0xff9a9a9a, 0xff000000, 0xff333333, 0xff000000, 0xffffffff, 0xff777777,
     {0xff000000, 0xff0c3480, 0xff6e2c00, 0xff0c4a1c, 0xff3a1a80, 0xff00434b},
     {0xff262626, 0xff0c2c70, 0xff542000, 0xff083a14, 0xff30146e, 0xff00363d},
     {0xff5c0f1c, 0xffe8c66a, 0xff4174a4, 0xff0f4f45, 0xffc79ac5, 0xff6b6b6b, 0xff1a1a1a, 0xffc8dcf0}},
};
// clang-format on

} // namespace

const Theme &Theme::of(Kind kind) {
    return themes[kind];
}

const Palette &Theme::palette(Role role, bool diverging) const {
    static std::map<std::tuple<Kind, Role, bool>, Palette> made;
    static std::mutex mutex;
    const std::lock_guard lock(mutex);
    const bool byLightness = diverging && kind == Print;
    const std::tuple key(kind, role, byLightness);
    const auto found = made.find(key);
    return found != made.end() ? found->second : made[key] = makePalette(*this, role, byLightness);
}

QRgb Theme::inkOn(QRgb fill, bool large) const {
    for (QRgb candidate : {bestInk(*this, fill), ink, background, QRgb(0xff000000)})
        if (contrast(candidate, fill) >= leastContrast(large))
            return candidate;
    return 0xffffffff;
}

QRgb mix(QRgb from, QRgb to, double share) {
    const auto channel = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return qRgba(channel(qRed(from), qRed(to)), channel(qGreen(from), qGreen(to)),
                 channel(qBlue(from), qBlue(to)), channel(qAlpha(from), qAlpha(to)));
}

QRgb withAlpha(QRgb colour, double opacity) {
    return qRgba(qRed(colour), qGreen(colour), qBlue(colour), qRound(qAlpha(colour) * opacity));
}

double contrast(QRgb first, QRgb second) {
    const auto luminance = [](QRgb c) {
        return 0.05 + 0.2126 * toLinear(qRed(c)) + 0.7152 * toLinear(qGreen(c)) +
               0.0722 * toLinear(qBlue(c));
    };
    const double a = luminance(first), b = luminance(second);
    return std::max(a, b) / std::min(a, b);
}

double readability(QRgb text, QRgb background) {
    static const auto linear = [] {
        std::array<double, 256> values{};
        for (int level = 0; level < 256; ++level)
            values[level] = std::pow(level / 255.0, 2.4);
        return values;
    }();
    const auto luminance = [](QRgb c) {
        const double y = 0.2126729 * linear[qRed(c)] + 0.7151522 * linear[qGreen(c)] +
                         0.0721750 * linear[qBlue(c)];
        return y < 0.022 ? y + std::pow(0.022 - y, 1.414) : y; // Flare lifts the darkest shades.
    };
    const double ink = luminance(text), paper = luminance(background);
    const double step = 1.14 * (paper > ink ? std::pow(paper, 0.56) - std::pow(ink, 0.57)
                                            : std::pow(ink, 0.62) - std::pow(paper, 0.65));
    return step < 0.1 ? 0 : 100 * (step - 0.027);
}

} // namespace attention
