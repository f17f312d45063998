#include "ui/render/figures/parts.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/base/number_format.h"
#include "core/base/ranking.h"
#include "core/graph/single_rows.h"
#include "core/ops/symbols.h"
#include "core/teach/cost.h"
#include "ui/render/draw/loose_grid.h"
#include "ui/render/draw/math_layout.h"
#include "ui/render/draw/room.h"
#include "ui/render/figures/layer/cache_parts.h"

#include <numeric>

namespace attention::figures {
namespace {

constexpr int mostTokens = 6;

// −1 while nobody is there.
int newcomerOf(const Sheet &sheet) {
    int newcomer = lastArrival(sheet);
    for (int beat = 0; beat < arrivals; ++beat)
        newcomer -= sheet.frame.beat(beat) == 0 ? 1 : 0;
    return std::max(newcomer, -1);
}

// Each token has a lane, which runs from the cache to the newcomer: across the page, or with
// queries in columns down it. `m_turn` takes a place from the one to the other, and back.
class CachePicture {
public:
    explicit CachePicture(Sheet &sheet)
        : m_sheet(sheet), m_theme(sheet.theme), m_scene(sheet.scene), m_head(sheet.frame.head()),
          m_last(lastArrival(sheet)), m_newcomer(newcomerOf(sheet)),
          m_size(sheet.legible(sheet.picture.size.width() > 950 ? 18 : 16)), m_turn(sheet.turn()) {
        if (m_newcomer < 0)
            return;
        m_step.emplace(sheet.frame.snapshot(), m_head, m_newcomer);
        const int beat = m_newcomer - m_last + arrivals - 1;
        const double t = beat < 0 ? 1 : sheet.frame.beat(beat);
        m_stored = std::min(1.0, 2.2 * t);
        m_heard = std::clamp(2 * t - 1, 0.0, 1.0);
    }

    void draw(QRectF area) {
        const QRectF beside = takeSide(m_sheet, area, Qt::RightEdge,
                                       std::clamp(0.26 * area.width(), 196.0, 330.0), 18);
        area = roomBelow(m_sheet, area, 400);
        drawCount(takeBottom(area, 26));
        QRectF flat = m_turn.mapRect(area.adjusted(1, 1, 0, -4));
        const bool turned = m_sheet.inColumns();
        const QRectF cache = takeLeft(flat, (turned ? 0.56 : 0.55) * flat.width());
        const QRectF own = takeRight(flat, (turned ? 0.66 : 0.64) * flat.width());
        m_face = {own.left() + 0.42 * own.width(), own.center().y()};
        drawGroups(cache);
        drawNewcomer(own);
        drawWeights(roomBelow(m_sheet, beside, 80 + 44.0 * m_keys.count));
    }

private:
    std::vector<int> owners() const {
        std::vector<int> heads = indicesOf({0, m_scene.headCount()});
        std::erase_if(heads, [&](int head) {
            return m_scene.keyOwner(head) != head || !hasStage(m_scene, Stage::K, head);
        });
        return heads;
    }

    void drawCount(const QRectF &rect) {
        m_sheet.layer("cache/count");
        qint64 each = 0;
        for (const int head : owners())
            each += layersInAll(m_scene) * (m_scene.keyWidth(head) + m_scene.valueWidth(head));
        const int kept = m_step ? m_step->kept.count : 0;
        const QString all = trn("%n {number is|numbers are} kept", each * kept);
        const QString product = labelled(all, trn("%n {token|tokens} × %1", kept).arg(each));
        const bool isWider =
            std::max(m_scene.keyWidth(m_head), m_scene.valueWidth(m_head)) > mostCachedColumns;
        const QString note =
            isWider ? " · " + tr("%1 of each vector on show").arg(mostCachedColumns) : QString();
        drawFitting(m_sheet, {product + note, product, all}, rect,
                    boldStyle(m_sheet, Role::Neutral, Qt::AlignLeft));
    }

    // One box for each key group, as many as have room, with that of the head on show among them.
    void drawGroups(QRectF flat) {
        const bool turned = m_sheet.inColumns();
        const double least = (turned ? 3.1 : 1.5) * m_size, frame = turned ? 44 : 62;
        const std::vector<int> all = owners();
        const int needed = keysKept(m_scene, m_last).end();
        const int fitting = std::clamp(int((flat.height() - frame) / least), 2, mostTokens + 1);
        m_keys = keysUpTo(m_sheet, m_last, needed <= fitting ? fitting : fitting - 1);
        const int lanes = m_keys.count + (m_keys.first > 0 ? 1 : 0);
        const int own = int(std::ranges::find(all, m_scene.keyOwner(m_head)) - all.begin());
        const Span shown = around(
            own, std::max(1, int(flat.height() / (frame + 8 + lanes * least))), int(all.size()));
        const double height =
            std::min(flat.height() / shown.count, frame + 8 + lanes * (turned ? 110 : 76));
        takeTop(flat, (flat.height() - height * shown.count) / 2);
        for (const int group : indicesOf(shown))
            drawGroup(all[group], m_turn.mapRect(takeTop(flat, height).adjusted(0, 4, 0, -4)),
                      lanes,
                      shown.count < std::ssize(all)
                          ? trn("%1 of %n key {group|groups}", qint64(all.size())).arg(group + 1)
                          : QString());
    }

    void drawGroup(int owner, QRectF box, int lanes, const QString &place) {
        const QString key = QString("cache/group%1").arg(owner);
        const bool isRead = owner == m_scene.keyOwner(m_head);
        m_sheet.layer(key + "/box");
        const QRectF outer = m_turn.mapRect(box);
        drawFrame(m_sheet, box, isRead ? m_theme.colour(Role::Key) : m_theme.hatch,
                  isRead ? 2 : 1.2);
        box.adjust(7, 3, -7, -6);
        QStringList readers;
        for (int head = 0; head < m_scene.headCount(); ++head)
            if (m_scene.keyOwner(head) == owner)
                readers << isolated(headName(m_scene, head));
        QStringList titles{tr("The cache")};
        if (m_scene.headCount() > 1)
            titles = {tr("The cache of %1").arg(joinNames(readers)), joinNames(readers),
                      trn("Read by %n {head|heads}", readers.size())};
        if (!place.isEmpty())
            titles = QStringList{titles[0] + " · " + place, titles[1] + " · " + place, place};
        drawFitting(m_sheet, titles, takeTop(box, 24), boldStyle(m_sheet, Role::Key));

        QRectF flat = m_turn.mapRect(box);
        const QRectF symbols = takeTop(flat, m_sheet.inColumns() ? 30 : 25);
        const QRectF earlier = takeTop(flat, m_keys.first > 0 ? flat.height() / lanes : 0);
        const double badge =
            m_sheet.inColumns()
                ? 30
                : std::min(badgeWidth(m_sheet, Axis::Keys, m_keys, m_size), 0.36 * flat.width());
        takeLeft(flat, badge);
        const Stage keys =
            m_sheet.frame.snapshot().graph()[{Stage::Scores, owner}].operand(1).id.stage;
        const double unit = (flat.width() - 6) / (firstColumns(m_sheet, keys, owner).count +
                                                  firstColumns(m_sheet, Stage::V, owner).count);
        if (m_keys.first > 0)
            drawFitting(m_sheet,
                        {trn("%n {more|more}", m_keys.first), QString("+%1").arg(m_keys.first)},
                        m_turn.mapRect(earlier), quietStyle(m_sheet));
        if (isRead)
            drawRibbons(outer.right() + 1, earlier | flat, lanes);
        for (const Stage stage : {keys, Stage::V}) {
            const Span columns = firstColumns(m_sheet, stage, owner);
            const QRectF cells = takeLeft(flat, unit * columns.count);
            takeLeft(flat, 6);
            m_sheet.layer(key + '/' + stageInfo(stage).name);
            drawMath(m_sheet, MathBox(symbolOf(stage)),
                     m_turn.mapRect(
                         QRectF(cells.left(), symbols.top(), cells.width(), symbols.height() - 2)),
                     21, Qt::AlignHCenter);
            LooseGrid grid(m_sheet, {stage, owner}, m_keys, columns, m_turn.mapRect(cells), m_size);
            drawKept(grid, {stage, owner}, stage == keys ? badge : 0);
        }
    }

    void drawKept(LooseGrid &grid, const Cell &stage, double badge) {
        const Span kept = m_step ? m_step->kept : Span{0, m_scene.context ? m_scene.keyCount() : 0};
        if (badge > 0)
            grid.drawTokens(true, badge);
        std::vector<int> present;
        for (const int key : indicesOf(m_keys)) {
            const bool isNew = !m_scene.context && key == m_newcomer;
            if (!kept.contains(key) || (isNew && m_stored < 1))
                grid.drawBlank(key, key < kept.first);
            if (!kept.contains(key))
                continue;
            present.push_back(key);
            const double t = isNew ? m_stored : 1, rest = (1 - t) * (1 - t);
            const Faded faded(m_sheet, t);
            grid.drawRow(key, {.shift = (m_turn.map(m_face) - grid.rectOf(key).center()) * rest});
            if (isNew && t == 1)
                drawFrame(m_sheet, grid.rectOf(key), m_theme.accent, 2.6);
        }
        m_sheet.say(spokenRows(m_sheet, stage, present));
    }

    // The keys that are not on show share the first ribbon.
    void drawRibbons(double start, const QRectF &lanesRoom, int lanes) {
        m_sheet.layer("cache/ribbons", Layer::Table);
        if (!m_step || m_sheet.frame.isHidden({Stage::Weights, m_head, m_newcomer}))
            return;
        const Row &weights = m_step->weights;
        const double whole = 46, pitch = lanesRoom.height() / lanes;
        double edge = m_face.y() - whole / 2;
        const Faded faded(m_sheet, std::min(1.0, 4 * m_heard));
        for (int lane = 0; lane < lanes; ++lane) {
            const int key = m_keys.end() - lanes + lane;
            const bool isRest = key < m_keys.first;
            const double weight = isRest
                                      ? std::reduce(weights.begin(), weights.begin() + m_keys.first)
                                      : weights[key];
            const QRgb colour = isRest ? m_theme.hatch : m_sheet.person(Axis::Keys, key);
            const QPointF from(start, lanesRoom.top() + (lane + 0.5) * pitch);
            const double width = whole * weight;
            edge += width;
            if (weight == 0)
                continue;
            const Curve curve = Curve::level(from, {m_face.x(), edge - width / 2});
            m_sheet.stroke(m_turn.map(ribbon(curve, std::max(1.5, std::min(width, pitch)),
                                             std::max(1.5, width), m_heard)),
                           mix(m_theme.background, colour, 0.85), 0);
            const double size = m_sheet.legible(14);
            const QPointF at =
                m_turn.map(from + QPointF(m_sheet.inColumns() ? 1.1 * size : 2.2 * size, 0));
            if (m_sheet.options.numbers)
                drawPill(m_sheet, formatPercent(weight), at, size, colour);
        }
    }

    // Its query before it, and its output after.
    void drawNewcomer(const QRectF &flat) {
        m_sheet.layer("cache/newcomer");
        if (!m_step)
            return;
        const QPointF centre = m_turn.map(m_face);
        {
            const Faded faded(m_sheet, std::min(1.0, 3 * m_stored));
            drawDisc(m_sheet, centre, 29, m_sheet.person(Axis::Queries, m_newcomer));
            if (hasFaces(m_scene, Axis::Queries))
                drawFace(m_sheet, centre, 29, m_sheet.person(Axis::Queries, m_newcomer));
            else
                drawPill(
                    m_sheet,
                    elided(m_sheet.frame.label(Axis::Queries, m_newcomer), Face::Bold, m_size, 150),
                    centre, m_size, m_sheet.person(Axis::Queries, m_newcomer));
        }
        const bool turned = m_sheet.inColumns();
        const double depth = turned ? 90 : 62,
                     away = std::min(flat.height() / 2 - depth, turned ? 150.0 : 110.0);
        for (const Stage stage : {queriesMet(m_sheet), Stage::Output}) {
            const bool isOutput = stage == Stage::Output;
            m_sheet.layer(QString("cache/") + stageInfo(stage).name);
            const Faded faded(m_sheet, isOutput ? std::max(0.0, 3 * m_heard - 2) : m_stored);
            const double side = isOutput ? 1 : -1;
            QRectF room = m_turn.mapRect(QRectF(flat.left(),
                                                m_face.y() + side * (away + depth / 2) - depth / 2,
                                                flat.width(), depth));
            const QRgb colour = m_theme.colour(stageInfo(stage).role);
            const QPointF nearer = m_turn.map(m_face + QPointF(0, side * (turned ? 60 : 35))),
                          further = m_turn.map(m_face + QPointF(0, side * (away - 4)));
            if (away > (turned ? 76 : 52))
                m_sheet.arrow(isOutput ? nearer : further, isOutput ? further : nearer, colour);
            drawFitting(m_sheet,
                        isOutput ? QStringList{tr("new output"), tr("output")}
                                 : QStringList{tr("new query"), tr("query")},
                        isOutput && !turned ? takeBottom(room, 24) : takeTop(room, 24),
                        boldStyle(m_sheet, stageInfo(stage).role));
            LooseGrid(m_sheet, {stage, m_head}, {m_newcomer, 1},
                      firstColumns(m_sheet, stage, m_head), room, m_size)
                .drawRow(m_newcomer, {.values = isOutput ? &m_step->output : nullptr});
            m_sheet.say(isOutput ? spokenRows(m_sheet, {stage, m_head}, {m_newcomer},
                                              [&](int) { return m_step->output; })
                                 : spokenRows(m_sheet, {stage, m_head}, {m_newcomer}));
        }
    }

    // Those who came earlier have had their turn, and their weights are not computed again.
    void drawWeights(QRectF room) {
        m_sheet.layer("cache/weights");
        const bool turned = m_sheet.inColumns();
        const Span queries = endingAt(m_last, std::max(m_keys.count, arrivals));
        const int down = turned ? m_keys.count : queries.count,
                  across = turned ? queries.count : m_keys.count;
        const double side =
            std::min({(room.width() - 34) / across, (room.height() - 84) / down, 80.0});
        room = rectAround(room.center(), {room.width(), 84 + side * down});
        drawFitting(m_sheet, {stageTitle(Stage::Weights)}, takeTop(room, 26),
                    boldStyle(m_sheet, Role::Attention));
        drawFitting(m_sheet, {tr("only the outlined are new"), tr("outlined: new")},
                    takeBottom(room, 26), quietStyle(m_sheet));
        LooseGrid grid(m_sheet, {Stage::Weights, m_head}, queries, m_keys,
                       rectAround(room.center() + QPointF(15, 15), QSizeF(across, down) * side),
                       m_size);
        grid.drawTokens(true, 31);
        grid.drawTokens(false, 31);
        for (const int query : indicesOf(queries)) {
            if (query > m_newcomer || (query == m_newcomer && m_heard < 1))
                grid.drawBlank(query);
            if (query > m_newcomer)
                continue;
            const Faded faded(m_sheet, query == m_newcomer ? m_heard : 1);
            const CachedStep step(m_sheet.frame.snapshot(), m_head, query);
            grid.drawRow(
                query,
                {.dimmed = query < m_newcomer, .values = &step.weights, .present = step.kept});
        }
        if (!queries.contains(m_newcomer))
            return;
        QRectF computed;
        for (const int key : indicesOf(m_keys))
            if (m_step->kept.contains(key))
                computed |= grid.rectOf(m_newcomer, key);
        drawFrame(m_sheet, computed, m_theme.accent, 2.6);
        m_sheet.say(spokenRows(
            m_sheet, {Stage::Weights, m_head}, {m_newcomer}, [&](int) { return m_step->weights; },
            m_keys));
    }

    Sheet &m_sheet;
    const Theme &m_theme;
    const Scene &m_scene;
    int m_head, m_last, m_newcomer;
    double m_size, m_stored = 0, m_heard = 0;
    QTransform m_turn;
    std::optional<CachedStep> m_step;
    Span m_keys;
    QPointF m_face;
};

QString arrivalSummary(const Sheet &sheet) {
    const int newcomer = newcomerOf(sheet);
    if (sheet.scene.context)
        return tr(
            "The context’s keys and values are computed once, and every new query reads them.");
    if (newcomer < 0)
        return tr("Nobody has arrived, and the cache is empty.");
    const QString name = isolated(sheet.frame.label(Axis::Queries, newcomer));
    if (anyLooksAhead(sheet.scene))
        return tr("%1 arrives. With no causal mask, earlier tokens should hear later ones, so "
                  "their results go stale.")
            .arg(name);
    const auto reused =
        std::ranges::count_if(indicesOf(keysKept(sheet.scene, newcomer)), [&](int key) {
            return key < newcomer && sheet.scene.allows(newcomer, key);
        });
    return reused <= 0 ? tr("%1 arrives, and finds nothing in the cache to read.").arg(name)
                       : trn("%1 arrives. The {key and value|keys and values} of %n earlier "
                             "{token|tokens} are read, and not computed again.",
                             reused)
                             .arg(name);
}

} // namespace

QList<FigureInfo> cachePage() {
    return {{.name = "page:cache",
             .title = tr("One token at a time"),
             .tab = tr("Arrivals"),
             .brief = tr("Cache"),
             .applies = needs(Stage::Scores),
             .offer = {tr("Turn on the causal mask"), anyLooksAhead,
                       [](Scene &scene) {
                           scene.options.mask = {Mask::Causal};
                           scene.options.queryOffset = 0;
                       }},
             .prose = tr("A model writes one token at a time. It keeps each key and value, and "
                         "computes only what is new."),
             .summary = arrivalSummary,
             .beats = {tr("A token arrives"), tr("The next one arrives"), tr("And the next")},
             .draw = [](Sheet &sheet, const QRectF &area) { CachePicture(sheet).draw(area); }}};
}

} // namespace attention::figures
