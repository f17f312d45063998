#include "core/teach/placeholder_value.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/base/number_format.h"
#include "core/base/ranking.h"
#include "core/graph/cell_address.h"
#include "core/scene/wording.h"
#include "core/teach/pooled_weights.h"
#include "core/teach/sentences.h"

#include <cmath>
#include <limits>

namespace attention {
namespace {

QString tokenName(const Placeholder &placeholder, const Scene &scene,
                  const std::optional<Pooling> &pooling = {}) {
    const Axis axis = placeholder.tokenAxis(scene);
    const int token = parseIndex(scene, axis, 0, placeholder.subject);
    if (!pooling)
        return isolated(axisLabel(scene, axis, 0, token));
    const std::vector<TextUnit> units =
        textUnits(scene, axis == Axis::Keys ? scene.keyGroup() : scene.group, pooling->wholeWords);
    return isolated(units[unitOf(units, token)].label);
}

double constantValue(const QString &name, const Scene &scene, int head) {
    if (name == "n")
        return scene.queryCount();
    if (name == "m")
        return scene.keyCount();
    if (name == "d")
        return scene.featureCount();
    if (name == "heads")
        return scene.headCount();
    if (name == "temperature")
        return scene.options.temperature;
    requireStage(scene, Stage::Weights, head);
    if (name == "divisor")
        return scene.scaleDivisor(head);
    return axisLength(scene, name == "d_k" ? Axis::KeyColumns : Axis::ValueColumns, head);
}

Cell regionOf(const Placeholder &placeholder, const Scene &scene, int head) {
    if (placeholder.kind == Placeholder::Value)
        return parseCell(scene, placeholder.subject, head);
    const Cell region = parseRegion(scene, placeholder.subject, head);
    const Placeholder::Kind kind = placeholder.kind;
    if ((kind == Placeholder::Top || kind == Placeholder::Bottom || kind == Placeholder::Name) &&
        (region.row == Cell::all) == (region.column == Cell::all))
        throw Error(tr("top, bottom and name need one row or one column, such as weights[#1,*]"));
    if (kind == Placeholder::Reading &&
        (region.row == Cell::all || region.column != Cell::all || !hasReading(region.stage)))
        throw Error(tr("reading needs one row of q, k, v, weights or output"));
    if (kind == Placeholder::Masked && !isMaskable(region.stage))
        throw Error(tr("masked needs cells of the weights, such as weights[#1,*]"));
    return region;
}

QString labelOf(const Scene &scene, const Cell &line) {
    const StageInfo &info = stageInfo(line.stage);
    return isolated(line.row == Cell::all ? axisLabel(scene, info.columns, line.head, line.column)
                                          : axisLabel(scene, info.rows, line.head, line.row));
}

Shape extentOf(const Scene &scene, const Cell &region) {
    const Shape whole = shapeOf(scene, region.stage, region.head);
    return {region.row == Cell::all ? whole.rows : 1,
            region.column == Cell::all ? whole.columns : 1};
}

// A region's numbers and labels: the stage's own, or the weights as the figure on show pools them.
class Region {
public:
    Region(const Placeholder &placeholder, const PlaceholderContext &context)
        : m_context(context), m_scene(context.snapshot.scene()),
          m_cells(regionOf(placeholder, m_scene, context.head)) {
        if (context.pooling && m_cells.overlaps({Stage::Weights, context.head}) &&
            placeholder.kind != Placeholder::Masked)
            m_pooled.emplace(context.snapshot, context.head, *context.pooling);
    }

    bool isHidden() const {
        if (!m_pooled)
            return m_context.isHidden(m_cells);
        const Cell units = m_pooled->unitsOf(m_cells);
        const Span all{Cell::all, 1}, heads = m_pooled->heads();
        const Span rows = units.row == Cell::all ? all : m_pooled->queries()[units.row].tokens;
        const Span columns = units.column == Cell::all || m_pooled->isRescaled()
                                 ? all
                                 : m_pooled->keys()[units.column].tokens;
        for (int head = heads.first; head < heads.end(); ++head)
            for (int row = rows.first; row < rows.end(); ++row)
                for (int column = columns.first; column < columns.end(); ++column)
                    if (m_context.isHidden({Stage::Weights, head, row, column}))
                        return true;
        return false;
    }

    double value() const {
        return m_pooled ? m_pooled->matrix()(place().row, place().column)
                        : m_context.snapshot.value(m_cells);
    }

    double size() const {
        const Shape extent = extentOf(m_scene, m_cells);
        return double(extent.rows) * extent.columns;
    }

    // Calls visit(row, column, value) for the cells that are neither masked nor left out.
    template <class Visitor>
    void visit(Visitor visit) const {
        const Values values = m_pooled
                                  ? Values{m_pooled->matrix()}
                                  : m_context.snapshot.values(m_context.snapshot.graph()[m_cells]);
        const Mask mask = isMaskable(m_cells.stage) ? m_scene.mask() : Mask();
        const auto spanOf = [](int index, int length) {
            return index == Cell::all ? Span{0, length} : Span{index, 1};
        };
        const Span rows = spanOf(place().row, values.rows());
        const Span columns = spanOf(place().column, values.columns());
        for (int row = rows.first; row < rows.end(); ++row)
            for (int column = columns.first; column < columns.end(); ++column)
                if (m_pooled ? m_pooled->allows(row, column) && !m_pooled->keys()[column].isLeftOut
                             : mask.allows(row, column))
                    visit(row, column, values(row, column));
    }

    QString leaderNames(double sign, int decimals) const {
        const bool alongRow = m_cells.column == Cell::all;
        std::vector<double> values;
        std::vector<int> indices;
        visit([&](int row, int column, double value) {
            values.push_back(sign * value);
            indices.push_back(alongRow ? column : row);
        });
        const StageInfo &info = stageInfo(m_cells.stage);
        QStringList names;
        for (const int leader : leaders(values, decimals))
            names << isolated(
                m_pooled
                    ? (alongRow ? m_pooled->keys() : m_pooled->queries())[indices[leader]].label
                    : axisLabel(m_scene, alongRow ? info.columns : info.rows, m_cells.head,
                                indices[leader]));
        return names.isEmpty() ? tr("none", "of the keys, since all are masked") : joinNames(names);
    }

private:
    Cell place() const { return m_pooled ? m_pooled->unitsOf(m_cells) : m_cells; }

    const PlaceholderContext &m_context;
    const Scene &m_scene;
    Cell m_cells;
    std::optional<PooledWeights> m_pooled;
};

bool isNumber(Placeholder::Kind kind) {
    return kind == Placeholder::Constant || kind == Placeholder::Value ||
           kind == Placeholder::Max || kind == Placeholder::Min || kind == Placeholder::Sum ||
           kind == Placeholder::Masked;
}

QString numberText(const Placeholder &placeholder, const PlaceholderContext &context,
                   int decimals) {
    const std::optional<double> value = numberOf(placeholder, context);
    if (!value)
        return unknownValue;
    if (placeholder.format == "%")
        return formatPercent(*value);
    if (!placeholder.format.isEmpty() ||
        (placeholder.kind != Placeholder::Constant && placeholder.kind != Placeholder::Masked))
        return formatShown(*value, decimals);
    // A small temperature must not read as 0.
    return roundShown(*value, decimals) == 0 ? withDecimalMark(QString::number(*value, 'g', 3))
                                             : formatTrimmed(*value, decimals);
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
        return unknownValue;
    QStringList names;
    for (const int token : movers(distancesMoved(context.snapshot, context.head),
                                  placeholder.subject == "most", decimals))
        names << isolated(axisLabel(scene, Axis::Queries, 0, token));
    return joinNames(names);
}

} // namespace

QString textOf(const Placeholder &placeholder, const PlaceholderContext &context) {
    const Scene &scene = context.snapshot.scene();
    if (placeholder.namesToken())
        return tokenName(placeholder, scene, context.pooling);
    if (placeholder.kind == Placeholder::Was)
        return isolated(placeholder.subject);
    const int decimals = placeholder.decimals(context.decimals);
    if (placeholder.kind == Placeholder::Moved)
        return moverNames(placeholder, context, decimals);
    if (isNumber(placeholder.kind))
        return numberText(placeholder, context, decimals);
    const Cell region = regionOf(placeholder, scene, context.head);
    if (placeholder.kind == Placeholder::Name)
        return labelOf(scene, region);
    if (placeholder.kind == Placeholder::Shape) {
        const Shape extent = extentOf(scene, region);
        return QString::number(extent.rows) + u'×' + QString::number(extent.columns);
    }
    if (placeholder.kind == Placeholder::Reading)
        return readingOf({context.snapshot, context.head, decimals, context.isHidden}, region);
    const Region ranked(placeholder, context);
    if (ranked.isHidden())
        return unknownValue;
    return ranked.leaderNames(placeholder.kind == Placeholder::Top ? 1 : -1, decimals);
}

void requireNumber(const Placeholder &operand) {
    if (!isNumber(operand.kind))
        throw Error(
            tr("%1 is not a number, so it cannot be compared").arg(quotedName(operand.text())));
}

std::optional<double> numberOf(const Placeholder &placeholder, const PlaceholderContext &context) {
    const Scene &scene = context.snapshot.scene();
    const Placeholder::Kind kind = placeholder.kind;
    if (kind == Placeholder::Constant)
        return constantValue(placeholder.subject, scene, context.head);
    const Region region(placeholder, context);
    if (kind != Placeholder::Masked && region.isHidden())
        return std::nullopt;
    if (kind == Placeholder::Value)
        return region.value();
    double masked = region.size();
    double sum = 0, lowest = std::numeric_limits<double>::infinity(), highest = -lowest;
    region.visit([&](int, int, double value) {
        --masked;
        sum += value;
        lowest = std::min(lowest, value);
        highest = std::max(highest, value);
    });
    const double number = kind == Placeholder::Masked ? masked
                          : kind == Placeholder::Sum  ? sum
                          : kind == Placeholder::Max  ? highest
                                                      : lowest;
    return std::isfinite(number) ? std::optional(number) : std::nullopt;
}

void checkPlaceholder(const Placeholder &placeholder, const Scene &scene, int head) {
    placeholder.decimals(0);
    if (placeholder.namesToken())
        tokenName(placeholder, scene);
    else if (placeholder.kind == Placeholder::Constant)
        constantValue(placeholder.subject, scene, head);
    else if (placeholder.kind == Placeholder::Moved)
        checkMoved(placeholder, scene, head);
    else if (placeholder.kind == Placeholder::Was) // Whoever has the name now may be someone else.
        throw Error(
            tr("what had this name was renamed or removed; insert a name, or type the word again"));
    else
        regionOf(placeholder, scene, head);
}

} // namespace attention
