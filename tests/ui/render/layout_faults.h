#pragma once

#include "ui/render/paint/picture.h"

namespace attention {

/// Where a line's letters are, without the room for accents and tails.
inline QRectF inkOf(const Lettering &lettering) {
    const double length = textWidth(lettering.text, lettering.face, lettering.size),
                 height = 0.72 * lettering.size;
    return (lettering.upward ? QRectF(-height, -length, height, length)
                             : QRectF(0, -height, length, height))
        .translated(lettering.origin);
}

/// Text that is off the picture, shortened, smaller than `smallest`, or over other text or cells.
inline QStringList layoutFaults(const Picture &picture, double smallest) {
    struct Text {
        const Layer *layer;
        const Lettering *lettering;
        QRectF ink;
    };
    QStringList faults;
    const auto report = [&](const Text &text, const QString &fault) {
        faults << QString("%1 “%2” %3").arg(text.layer->key, text.lettering->text, fault);
    };
    std::vector<Text> texts;
    for (const Layer &layer : picture.layers) {
        // A formula is as large as its largest letter, and its indices may be names in any face.
        double formula = 0;
        const std::size_t first = texts.size();
        for (const Item &item : layer.items)
            if (const auto *each = std::get_if<Lettering>(&item.content);
                each && !each->text.trimmed().isEmpty()) {
                texts.push_back({&layer, each, inkOf(*each).adjusted(0.5, 0.5, -0.5, -0.5)});
                formula = std::max(formula, each->face == Face::Math ? each->size : 0);
            }
        for (std::size_t index = first; index < texts.size(); ++index)
            if (const double size = std::max(formula, texts[index].lettering->size);
                size < smallest - 0.01) {
                report(texts[index], QString("is of size %1").arg(size));
                break;
            }
    }
    std::ranges::sort(texts, {}, [](const Text &text) { return text.ink.top(); });
    for (auto text = texts.begin(); text != texts.end(); ++text) {
        if (!QRectF({}, picture.size).contains(text->ink))
            report(*text, "is clipped");
        // "…and 3 more" and "¿Y si…?" are whole.
        if (const QString words = QString(text->lettering->text).remove("…?");
            words.indexOf(u'…') > 0 || words == u"…")
            report(*text, "is cut");
        for (const Grid &grid : picture.grids)
            if (grid.rect.intersects(text->ink) && !grid.rect.contains(text->ink))
                report(*text, QString("runs into ") + stageInfo(grid.stage).name);
        for (auto other = text + 1; other != texts.end() && other->ink.top() < text->ink.bottom();
             ++other) {
            const bool oneFormula =
                text->layer == other->layer &&
                (text->lettering->face == Face::Math || other->lettering->face == Face::Math);
            if (!oneFormula && text->ink.intersects(other->ink))
                report(*text,
                       QString("overlaps %1 “%2”").arg(other->layer->key, other->lettering->text));
        }
    }
    return faults;
}

} // namespace attention
