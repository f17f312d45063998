#include "core/base/error.h"
#include "ui/render/draw/room.h"
#include "ui/render/draw/tokens.h"
#include "ui/render/figures/model/gaze.h"
#include "ui/render/figures/model/prediction.h"
#include "ui/render/figures/parts.h"

#include <mutex>

// A vision model's attention, over the picture that it read.
namespace attention::figures {
namespace {

constexpr double gap = 24, headingRoom = 30, footRoom = 40;

struct Photo {
    QImage whole;
    QImage faint; ///< grey and close to the background, so that colour on it can only be attention
};

// The last one is kept: a picture is the same as another only if its images are.
Photo photoOf(const QByteArray &png, const Theme &theme) {
    static std::mutex mutex;
    static std::pair<QByteArray, Theme::Kind> source;
    static Photo photo;
    const std::lock_guard lock(mutex);
    if (source != std::pair(png, theme.kind)) {
        source = {png, theme.kind};
        photo.whole = QImage::fromData(png).convertToFormat(QImage::Format_RGB32);
        photo.faint = photo.whole.copy();
        const int darkest = theme.kind == Theme::Dark ? 12 : 150;
        for (int y = 0; y < photo.faint.height(); ++y)
            for (QRgb &pixel : std::span(reinterpret_cast<QRgb *>(photo.faint.scanLine(y)),
                                         std::size_t(photo.faint.width()))) {
                const int grey = darkest + qGray(pixel) * 100 / 255;
                pixel = qRgb(grey, grey, grey);
            }
    }
    return photo;
}

// Where the tokens of an image are. Those that are no patches come first, and stand under it.
class Tiles {
public:
    Tiles(const Scene &scene, const QRectF &rect)
        : rect(rect), m_rows(scene.model->patches.rows), m_columns(scene.model->patches.columns),
          m_count(scene.keyCount()) {}

    int firstPatch() const { return m_count - m_rows * m_columns; }
    QRectF of(int token) const {
        const int patch = token - firstPatch();
        const QSizeF size(rect.width() / m_columns, rect.height() / m_rows);
        if (patch < 0) {
            const double width = std::min(0.42 * rect.width() / firstPatch(), 130.0);
            return {rect.left() + token * width, rect.bottom() + 8, width - 4, footRoom - 10};
        }
        const int row = patch / m_columns, column = patch % m_columns;
        return {rect.topLeft() + QPointF(column * size.width(), row * size.height()), size};
    }

    QRectF rect;

private:
    int m_rows, m_columns, m_count;
};

double aspectOf(const Scene &scene) {
    return double(scene.model->patches.rows) / scene.model->patches.columns;
}

// The strongest patch. The class token's share would wash them all out.
double limitOf(const Row &shares, const Tiles &tiles) {
    return std::max(*std::max_element(shares.begin() + tiles.firstPatch(), shares.end()),
                    3.0 / double(shares.size()));
}

void drawOverlay(Sheet &sheet, const Photo &photo, const Tiles &tiles, const Row &shares) {
    if (!photo.faint.isNull())
        sheet.add(Bitmap{tiles.rect, photo.faint}, tiles.rect);
    const double limit = limitOf(shares, tiles);
    for (int key = tiles.firstPatch(); key < std::ssize(shares); ++key)
        if (const double strength = shares[key] / limit; strength > 0.02)
            sheet.box(tiles.of(key),
                      withAlpha(sheet.theme.colour(Role::Attention), 0.92 * strength));
}

// Two lines, one of which shows on any photo.
void frameTile(Sheet &sheet, const QRectF &tile, Role role, bool dashed) {
    QPainterPath path;
    path.addRect(tile.adjusted(-1.5, -1.5, 1.5, 1.5));
    sheet.stroke(path, sheet.theme.background, 6);
    sheet.stroke(path, sheet.theme.colour(role), 3, dashed);
}

Tiles titled(Sheet &sheet, const QString &title, QRectF area) {
    sheet.text(title, takeTop(area, headingRoom), {sheet.legible(16), sheet.theme.ink, Face::Bold});
    takeBottom(area, footRoom);
    return {sheet.scene, area};
}

void drawQueries(Sheet &sheet, const Gaze &gaze, const Photo &photo, const QRectF &area) {
    sheet.layer("image/photo");
    const Tiles tiles = titled(sheet, tr("The query"), area);
    const QRectF &rect = tiles.rect;
    if (!photo.whole.isNull())
        sheet.add(Bitmap{rect, photo.whole}, rect);
    const int rows = sheet.scene.model->patches.rows, columns = sheet.scene.model->patches.columns;
    const QRgb seam = withAlpha(sheet.theme.background, 0.45);
    for (int row = 1; row < rows; ++row)
        sheet.box({rect.left(), rect.top() + row * rect.height() / rows, rect.width(), 0.8}, seam);
    for (int column = 1; column < columns; ++column)
        sheet.box({rect.left() + column * rect.width() / columns, rect.top(), 0.8, rect.height()},
                  seam);
    for (int token = 0; token < sheet.scene.queryCount(); ++token) {
        gaze.linkQuery(sheet, token, tiles.of(token));
        if (token >= tiles.firstPatch())
            continue;
        sheet.box(tiles.of(token), sheet.theme.panel, 5);
        sheet.text(gaze.weights.queries()[token].label, tiles.of(token),
                   {sheet.legible(14), sheet.theme.ink, Face::Regular, Qt::AlignHCenter});
    }
    sheet.layer("image/query");
    frameTile(sheet, tiles.of(gaze.query), Role::Query, false);
}

void drawKeys(Sheet &sheet, const Gaze &gaze, const Photo &photo, const QRectF &area) {
    sheet.layer("image/attention");
    sheet.picture.layers.back().spoken = gazeSentence(sheet);
    const Tiles tiles = titled(sheet, tr("Where it looks"), area);
    drawOverlay(sheet, photo, tiles, gaze.shares);
    const double size = sheet.legible(14), limit = limitOf(gaze.shares, tiles);
    for (int key = 0; key < sheet.scene.keyCount(); ++key) {
        gaze.linkKey(sheet, key, tiles.of(key));
        if (key >= tiles.firstPatch())
            continue;
        const TextUnit &unit = gaze.weights.keys()[key];
        const bool hasShare = !unit.isLeftOut && sheet.options.numbers;
        sheet.box(tiles.of(key), sheet.theme.panel, 5);
        sheet.text(unit.label + (hasShare ? ' ' + gaze.shown(sheet, key) : QString()),
                   tiles.of(key),
                   {size, unit.isLeftOut ? sheet.theme.muted : sheet.theme.ink, Face::Regular,
                    Qt::AlignHCenter});
    }
    for (const Cell &region : gaze.hidden)
        if (region.overlaps(region.at(gaze.query))) {
            const QRectF rect = region.column == Cell::all
                                    ? rectAround(tiles.rect.center(), {56, 56})
                                    : tiles.of(region.column);
            drawHiddenCell(sheet, gaze.weights.cellOf(gaze.query, region.column), rect,
                           sheet.legible(0.6 * rect.height()));
        }
    if (sheet.options.colourBar && !gaze.isHidden(gaze.query))
        drawShareScale(
            sheet, {QPointF(tiles.rect.center().x(), tiles.rect.bottom() + 8), area.bottomRight()},
            limit, false);
    frameTile(sheet, tiles.of(gaze.query), Role::Query, false);
    if (gaze.key)
        frameTile(sheet, tiles.of(*gaze.key), Role::Key, true);
}

void drawEachHead(Sheet &sheet, const Gaze &gaze, const Photo &photo, QRectF area) {
    sheet.layer("image/heads");
    sheet.text(tr("In each head"), takeTop(area, headingRoom),
               {sheet.legible(16), sheet.theme.ink, Face::Bold});
    const int heads = sheet.scene.headCount();
    const double label = 1.5 * sheet.legible(14), aspect = aspectOf(sheet.scene), seam = 8;
    const auto widthFor = [&](int columns) {
        const int rows = (heads + columns - 1) / columns;
        return std::min((area.width() + seam) / columns - seam,
                        (area.height() / rows - label) / aspect);
    };
    int columns = 1;
    for (int more = 2; more <= heads; ++more)
        columns = widthFor(more) > widthFor(columns) ? more : columns;
    const QSizeF size(widthFor(columns), widthFor(columns) * aspect);
    for (int head = 0; head < heads; ++head) {
        const int row = head / columns, column = head % columns;
        const Tiles tiles(sheet.scene, {area.topLeft() + QPointF(column * (size.width() + seam),
                                                                 row * (size.height() + label)),
                                        size});
        if (const Row shares = gaze.rowInHead(sheet, head); shares.empty())
            drawHiddenCell(sheet, gaze.weights.cellOf(gaze.query), tiles.rect, label);
        else
            drawOverlay(sheet, photo, tiles, shares);
        if (gaze.weights.heads() == Span{head, 1})
            sheet.outline(tiles.rect, sheet.theme.ink, 2);
        drawHeadLabel(sheet, head, {tiles.rect.bottomLeft(), QSizeF(size.width(), label)},
                      Qt::AlignHCenter);
        sheet.hotspot({.rect = tiles.rect,
                       .tip = tr("%1, on a scale of its own").arg(headName(sheet.scene, head)),
                       .action = Hotspot::ShowHead,
                       .index = head});
    }
}

void image(Sheet &sheet, const QRectF &area) {
    const Gaze gaze(sheet);
    const Photo photo = photoOf(sheet.scene.model->input.image, sheet.theme);
    QRectF rest = area;
    drawPoolingNote(sheet, gaze, rest);
    const double aspect = aspectOf(sheet.scene), trim = headingRoom + footRoom;
    if (sheet.isNarrow()) {
        // Both are in sight together, so that a tap on the one is seen in the other.
        const double width = std::min(rest.width(), 280 / aspect);
        for (const auto draw : {drawQueries, drawKeys}) {
            const QRectF room = roomBelow(sheet, rest, width * aspect + trim);
            draw(sheet, gaze, photo, rectAround(room.center(), {width, room.height()}));
        }
        if (showsEachHead(sheet))
            drawEachHead(sheet, gaze, photo, roomBelow(sheet, rest, 0.9 * rest.width()));
        drawPrediction(sheet, rest);
        return;
    }
    const double classes = predictionWidth(sheet, 0.3 * rest.width());
    const double beside = classes > 0            ? classes + gap
                          : showsEachHead(sheet) ? 0.22 * rest.width() + gap
                                                 : 0;
    const double width =
        std::min((rest.width() - beside - gap) / 2, (rest.height() - trim) / aspect);
    rest = rectAround(rest.center(), {std::min(rest.width(), 2 * width + gap + 1.4 * beside),
                                      width * aspect + trim});
    drawQueries(sheet, gaze, photo, takeSide(sheet, rest, Qt::LeftEdge, width, gap));
    drawKeys(sheet, gaze, photo, takeSide(sheet, rest, Qt::LeftEdge, width, gap));
    if (classes > 0)
        drawPrediction(sheet, rest);
    else if (beside > 0)
        drawEachHead(sheet, gaze, photo, rest);
}

} // namespace

QList<FigureInfo> imagePage() {
    return {{.name = "image",
             .title = tr("What does each patch look at?"),
             .brief = tr("Image"),
             .applies = [](const Scene &scene, int) { return scene.hasPatches(); },
             .picksTokens = true,
             .prose = tr("The picture is cut into patches, and each is a token."),
             .hint = tr("Point at a patch of the photo or click it; in the second picture, a "
                        "click picks the key."),
             .summary = gazeSentence,
             .draw = image}};
}

} // namespace attention::figures
