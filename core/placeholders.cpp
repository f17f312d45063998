#include "core/placeholders.h"

#include "core/cell_address.h"
#include "core/error.h"
#include "core/limits.h"
#include "core/number_format.h"
#include "core/placeholder_syntax.h"
#include "core/ranking.h"
#include "core/sentences.h"

#include <cmath>
#include <limits>

namespace attention {
namespace {

constexpr QChar unknown = u'?';

int decimalsOf(const Placeholder &placeholder, int usual) {
    if (placeholder.format.isEmpty())
        return usual;
    if (placeholder.format == "%")
        return 2;
    bool ok = false;
    const int decimals = placeholder.format.toInt(&ok);
    if (!ok || decimals < 0 || decimals > limits::decimals)
        throw Error(
            tr("a colon must be followed by % or by 0 to %1 decimals").arg(limits::decimals));
    return decimals;
}

QString tokenName(const Placeholder &placeholder, const Scene &scene) {
    const Axis axis = placeholder.tokenAxis(scene);
    return axisLabel(scene, axis, 0, parseIndex(scene, axis, 0, placeholder.subject));
}

double constantValue(const QString &name, const Scene &scene, int head) {
    if (name == "n")
        return scene.queryCount();
    if (name == "m")
        return scene.keyCount();
    if (name == "d")
        return scene.group.x.columns();
    if (name == "heads")
        return scene.headCount();
    if (name == "temperature")
        return scene.temperature;
    requireStage(scene, Stage::Q, head);
    if (name == "divisor")
        return scene.scaleDivisor(head);
    return axisLength(scene, name == "d_k" ? Axis::KeyColumns : Axis::ValueColumns, head);
}

Cell regionOf(const Placeholder &placeholder, const Scene &scene, int head) {
    if (placeholder.kind == Placeholder::Value)
        return parseCell(scene, placeholder.subject, head);
    const Cell region = parseRegion(scene, placeholder.subject, head);
    if ((placeholder.kind == Placeholder::Top || placeholder.kind == Placeholder::Bottom) &&
        (region.row == Cell::all) == (region.column == Cell::all))
        throw Error(tr("top and bottom need one row or one column, such as weights[#1,*]"));
    return region;
}

Shape extentOf(const Scene &scene, const Cell &region) {
    const Shape whole = shapeOf(scene, region.stage, region.head);
    return {region.row == Cell::all ? whole.rows : 1,
            region.column == Cell::all ? whole.columns : 1};
}

// Calls visit(row, column, value) for the cells of a region that the mask leaves in.
template <class Visitor>
void visitUnmasked(const Snapshot &snapshot, const Cell &region, Visitor visit) {
    const Values values = snapshot.values(region.stage, region.head);
    const Shape extent = extentOf(snapshot.scene(), region);
    const Mask mask = isMaskable(region.stage) ? snapshot.scene().mask : Mask();
    const int top = std::max(region.row, 0), left = std::max(region.column, 0);
    for (int row = top; row < top + extent.rows; ++row)
        for (int column = left; column < left + extent.columns; ++column)
            if (mask.allows(row, column))
                visit(row, column, values(row, column));
}

QString leaderNames(const Snapshot &snapshot, const Cell &region, double sign, int decimals) {
    const bool alongRow = region.column == Cell::all;
    std::vector<double> values;
    std::vector<int> indices;
    visitUnmasked(snapshot, region, [&](int row, int column, double value) {
        values.push_back(sign * value);
        indices.push_back(alongRow ? column : row);
    });
    const Axis axis = alongRow ? stageInfo(region.stage).columns : stageInfo(region.stage).rows;
    QStringList names;
    for (const int leader : leaders(values, decimals))
        names << axisLabel(snapshot.scene(), axis, region.head, indices[leader]);
    return names.isEmpty() ? tr("none") : joinNames(names);
}

// Not finite if there is no such number, as for the largest of a fully masked row.
double numberOf(Placeholder::Kind kind, const Snapshot &snapshot, const Cell &region) {
    if (kind == Placeholder::Value)
        return snapshot.value(region);
    double sum = 0, lowest = std::numeric_limits<double>::infinity(), highest = -lowest;
    visitUnmasked(snapshot, region, [&](int, int, double value) {
        sum += value;
        lowest = std::min(lowest, value);
        highest = std::max(highest, value);
    });
    return kind == Placeholder::Sum ? sum : kind == Placeholder::Max ? highest : lowest;
}

void checkMoved(const Placeholder &placeholder, const Scene &scene, int head) {
    if (placeholder.subject != "most" && placeholder.subject != "least")
        throw Error(tr("write moved most or moved least"));
    if (scene.context)
        throw Error(tr("in cross-attention a query has no value of its own to move from"));
    requireStage(scene, Stage::Output, head);
}

QString moverNames(const Placeholder &placeholder, const PlaceholderContext &context,
                   int decimals) {
    const Scene &scene = context.snapshot.scene();
    checkMoved(placeholder, scene, context.head);
    if (context.isHidden({Stage::Output, context.head}) ||
        context.isHidden({Stage::V, context.head}))
        return unknown;
    QStringList names;
    for (const int token : movers(distancesMoved(context.snapshot, context.head),
                                  placeholder.subject == "most", decimals))
        names << axisLabel(scene, Axis::Queries, 0, token);
    return joinNames(names);
}

void checkFormerName(const QString &name, const Scene &scene) {
    if (!scene.group.tokens.contains(name) && !scene.keyGroup().tokens.contains(name))
        throw Error(tr("no token has this name any more; insert a name, or type the word again"));
}

QString fill(const Placeholder &placeholder, const PlaceholderContext &context) {
    const Scene &scene = context.snapshot.scene();
    if (placeholder.namesToken())
        return tokenName(placeholder, scene);
    if (placeholder.kind == Placeholder::Was)
        return placeholder.subject;
    const int decimals = decimalsOf(placeholder, context.decimals);
    if (placeholder.kind == Placeholder::Moved)
        return moverNames(placeholder, context, decimals);
    const auto shown = [&](double value) {
        if (!std::isfinite(value))
            return QString(unknown);
        return placeholder.format == "%" ? formatPercent(value) : formatShown(value, decimals);
    };
    if (placeholder.kind == Placeholder::Constant) {
        const double value = constantValue(placeholder.subject, scene, context.head);
        if (!placeholder.format.isEmpty())
            return shown(value);
        // A small temperature must not read as 0.
        return roundShown(value, decimals) == 0 ? QString::number(value, 'g', 3)
                                                : formatTrimmed(value, decimals);
    }
    const Cell region = regionOf(placeholder, scene, context.head);
    if (placeholder.kind == Placeholder::Shape) {
        const Shape extent = extentOf(scene, region);
        return QString::number(extent.rows) + u'×' + QString::number(extent.columns);
    }
    if (context.isHidden(region))
        return unknown;
    if (placeholder.kind == Placeholder::Top || placeholder.kind == Placeholder::Bottom)
        return leaderNames(context.snapshot, region, placeholder.kind == Placeholder::Top ? 1 : -1,
                           decimals);
    return shown(numberOf(placeholder.kind, context.snapshot, region));
}

// Throws what `fill` would, without computing anything, and also for a name that is out of date.
void check(const Placeholder &placeholder, const Scene &scene, int head) {
    decimalsOf(placeholder, 0);
    if (placeholder.namesToken())
        tokenName(placeholder, scene);
    else if (placeholder.kind == Placeholder::Constant)
        constantValue(placeholder.subject, scene, head);
    else if (placeholder.kind == Placeholder::Moved)
        checkMoved(placeholder, scene, head);
    else if (placeholder.kind == Placeholder::Was)
        checkFormerName(placeholder.subject, scene);
    else
        regionOf(placeholder, scene, head);
}

} // namespace

QString fillPlaceholders(const QString &text, const PlaceholderContext &context) {
    QString result;
    for (TextPiece &piece : splitPlaceholders(text)) {
        if (piece.kind != TextPiece::Braced) {
            result += piece.text.replace(QLatin1String("{{"), QLatin1String("{"))
                          .replace(QLatin1String("}}"), QLatin1String("}"));
            continue;
        }
        try {
            result += fill(Placeholder::read(piece.text), context);
        } catch (const Error &) {
            result += unknown;
        }
    }
    return result;
}

QStringList placeholderProblems(const QString &text, const Scene &scene, int head) {
    QStringList problems;
    for (const TextPiece &piece : splitPlaceholders(text)) {
        try {
            if (piece.kind == TextPiece::Unclosed)
                problems << tr("a { is never closed; write {{ for a brace");
            else if (piece.kind == TextPiece::Braced)
                check(Placeholder::read(piece.text), scene, head);
        } catch (const Error &error) {
            problems << error.within('{' + piece.text + '}').message();
        }
    }
    return problems;
}

} // namespace attention
