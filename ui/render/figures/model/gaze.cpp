#include "ui/render/figures/model/gaze.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/base/number_format.h"
#include "core/base/ranking.h"
#include "ui/render/draw/tokens.h"

namespace attention::figures {

Gaze::Gaze(const Sheet &sheet)
    : weights(sheet.frame.snapshot(), sheet.frame.head(), sheet.frame.view().framing.pooling),
      hidden(weights.hiddenIn(sheet.frame)) {
    const View &view = sheet.frame.view();
    const std::optional<Cell> &hover = sheet.options.hover, traced = sheet.tracedCell();
    const bool isPointedAt = hover && hover->stage == Stage::Weights && hover->row != Cell::all &&
                             hasCell(sheet.scene, *hover);
    query = unitOf(weights.queries(), isPointedAt ? hover->row : sheet.frame.focusedQuery());
    if (traced && traced->stage == Stage::Weights &&
        unitOf(weights.queries(), traced->row) == query)
        key = unitOf(weights.keys(), traced->column);
    isPicked = isPointedAt || view.follow || view.selection;
    awaitsKey = view.follow && !view.selection;
    shares = Values{weights.matrix()}.row(query);
    for (int each = 0; !hidden.isEmpty() && each < std::ssize(shares); ++each)
        shares[each] = isHidden(query, each) ? 0 : shares[each];
    // An even spread stays pale, however many keys share it.
    limit = std::max(std::ranges::max(shares), std::min(0.55, 8.0 / double(shares.size())));
}

bool Gaze::isHidden(int ofQuery, int ofKey) const {
    return std::ranges::any_of(
        hidden, [&](const Cell &region) { return region.overlaps(region.at(ofQuery, ofKey)); });
}

std::vector<int> Gaze::leadingKeys(int most) const {
    std::vector<int> keys = strongest(shares, most);
    const double least = std::min(0.025, std::ranges::max(shares) / 4);
    std::erase_if(keys, [&](int each) { return shares[each] <= least; });
    std::ranges::stable_sort(keys, std::greater(), [this](int each) { return shares[each]; });
    return keys;
}

QString Gaze::shown(const Sheet &sheet, int ofKey) const {
    return isHidden(query, ofKey) ? hiddenMark(sheet, weights.cellOf(query, ofKey))
                                  : formatPercent(shares[ofKey]);
}

Row Gaze::rowInHead(const Sheet &sheet, int head) const {
    const Span pieces = weights.queries()[query].tokens;
    for (int piece = pieces.first; piece < pieces.end(); ++piece)
        if (sheet.frame.isHidden({Stage::Weights, head, piece}))
            return {};
    return weights.rowInHead(query, head);
}

void Gaze::linkQuery(Sheet &sheet, int ofQuery, const QRectF &rect) const {
    sheet.hotspot({rect, {}, Hotspot::Pick, weights.cellOf(ofQuery)});
}

void Gaze::linkKey(Sheet &sheet, int ofKey, const QRectF &rect) const {
    // Not the query that is pointed at, which the pointer has left by the time that it is here.
    const int picked = unitOf(weights.queries(), sheet.frame.focusedQuery());
    sheet.hotspot({rect, {}, Hotspot::Pick, weights.cellOf(picked, ofKey)});
}

QString inQuotes(const TextUnit &unit) {
    return tr("“%1”").arg(isolated(elided(unit.label, Face::Regular, 1, 12)));
}

QString gazeSentence(const Sheet &sheet) {
    const Gaze gaze(sheet);
    const QString who = inQuotes(gaze.weights.queries()[gaze.query]);
    if (gaze.isHidden(gaze.query))
        return tr("What does %1 look at?").arg(who);
    QStringList parts;
    for (const int key : gaze.leadingKeys(3))
        parts << (!sheet.scene.context && key == gaze.query
                      ? tr("%1 to itself").arg(gaze.shown(sheet, key))
                      : tr("%1 to %2")
                            .arg(gaze.shown(sheet, key), inQuotes(gaze.weights.keys()[key])));
    return parts.isEmpty() ? tr("%1 has nothing left to look at.").arg(who)
                           : tr("%1 gives %2.").arg(who, joinNames(parts));
}

void drawPoolingNote(Sheet &sheet, const Gaze &gaze, QRectF &area) {
    sheet.layer("pooling");
    const QString note = gaze.weights.description();
    const double size = sheet.legible(14);
    if (note.isEmpty())
        return;
    const auto lines = double(wrapped(note, Face::Regular, size, area.width()).size());
    sheet.paragraph(note, takeTop(area, lines * size * lineSpacing + 4), {size, sheet.theme.muted});
}

void drawShareScale(Sheet &sheet, QRectF strip, double limit, bool saturates) {
    const TextStyle style{sheet.legible(12), sheet.theme.muted};
    const QString top =
        (saturates ? "≥ " : "") +
        tr("%1%").replace(QLatin1String("%1"), formatTrimmed(100 * limit, saturates ? 2 : 1));
    const double topWidth = textWidth(top, style.face, style.size) + 6;
    const double barWidth = std::min(56.0, strip.width() - topWidth - style.size);
    if (barWidth < 24)
        return;
    sheet.text(top, takeRight(strip, topWidth).adjusted(5, 0, 0, 0), style);
    const QRectF bar = rectAround(takeRight(strip, barWidth).center(), {barWidth, 8});
    sheet.add(Ramp{bar, &sheet.theme.palette(Role::Attention), 0}, bar);
    sheet.text("0", takeRight(strip, style.size), style);
}

bool showsEachHead(const Sheet &sheet) {
    const int heads = sheet.scene.headCount();
    return heads > 1 && heads <= std::min(16, sheet.frame.snapshot().headsKept());
}

void drawHeadLabel(Sheet &sheet, int head, const QRectF &rect, Qt::Alignment align) {
    const bool isShown =
        head == sheet.frame.head() && !sheet.frame.view().framing.pooling.meanOfHeads;
    const TextStyle style{sheet.legible(std::min(14.0, 0.85 * rect.height())),
                          isShown ? sheet.theme.ink : sheet.theme.muted,
                          isShown ? Face::Bold : Face::Regular, align};
    const QString &name = sheet.scene.heads[head].name;
    const bool fits = !name.isEmpty() && textWidth(name, Face::Bold, style.size) <= rect.width();
    sheet.text(fits ? name : QString::number(head + 1), rect, style);
}

} // namespace attention::figures
