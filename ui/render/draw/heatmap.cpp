#include "ui/render/draw/heatmap.h"

#include "core/base/error.h"
#include "core/base/number_format.h"
#include "core/teach/explain.h"
#include "ui/render/draw/colour_scale.h"

namespace attention {
namespace {

struct NumberStyle {
    double size = 0; // 0 if numbers do not fit.
    int decimals = 0;
};

// Fitted to the scale's widest number, not the present ones, so that it holds still in a drag.
NumberStyle fitNumbers(const Sheet &sheet, Stage stage, QSizeF cell, Interval range) {
    const double smallest = sheet.options.smallestText;
    if (!sheet.options.numbers || cell.height() < 1.05 * smallest)
        return {};
    const double tallest = sheet.legible(
        std::min(30.0, std::max(0.36 * cell.height(), std::min(0.72 * cell.height(), 17.0))));
    const int wanted = sheet.frame.view().decimals;
    const bool fine = range.high < 1 || stage == Stage::Weights;
    const int fewest = std::min(wanted, range.high > 10 ? 0 : fine ? 2 : 1);
    for (int decimals = wanted; decimals >= fewest; --decimals) {
        const double widest = (range.low < 0 ? -0.9 : 0.9) * range.high;
        const double ems = textWidth(formatShown(widest, decimals), Face::Digits, 1);
        const double roomy = 0.76 * cell.width() / ems,
                     tight = (cell.width() - std::min(7.0, 0.11 * cell.width())) / ems;
        const double size = std::min({tallest, std::max(roomy, sheet.legible(13)), tight});
        if (size >= smallest)
            return {size, decimals};
    }
    return {};
}

// A cover alone would leave the colours of hidden cells in a vector file, and in a fade.
Mask withoutHidden(const Mask &mask, Shape shape, const QList<Cell> &hidden) {
    Mask result;
    result.kind = Mask::Custom;
    result.columns = shape.columns;
    result.allowed = QByteArray(qsizetype(shape.rows) * shape.columns, 1);
    for (int row = 0; row < shape.rows; ++row) {
        char *allowed = result.allowed.data() + qsizetype(row) * shape.columns;
        for (int column = 0; mask.kind != Mask::None && column < shape.columns; ++column)
            allowed[column] = char(mask.allows(row, column));
        for (const Cell &region : hidden)
            if (region.row == Cell::all || region.row == row)
                std::fill_n(allowed + std::max(region.column, 0),
                            region.column == Cell::all ? shape.columns : 1, 0);
    }
    return result;
}

class CellPainter {
public:
    CellPainter(Sheet &sheet, const Heatmap &heatmap, const Grid &grid)
        : m_sheet(sheet), m_theme(sheet.theme), m_heatmap(heatmap), m_grid(grid),
          m_scale(colourScale(sheet, grid.stage, grid.head)),
          m_hidden(sheet.frame.hiddenIn(grid.stage, grid.head)),
          m_cell(grid.rect.width() / grid.across().count, grid.rect.height() / grid.down().count),
          m_numbers(fitNumbers(sheet, grid.stage, m_cell, m_scale.range)) {
        const Snapshot *baseline = sheet.frame.baseline(grid.stage, grid.head);
        const Snapshot &source = heatmap.pinned && baseline ? *baseline : sheet.frame.snapshot();
        m_values = source.values(grid.stage, grid.head);
        if (isMaskable(grid.stage) || heatmap.afterMask)
            m_mask = source.scene().options.mask;
        if (baseline && !heatmap.pinned && heatmap.marksChange)
            m_old = baseline->values(grid.stage, grid.head);
        if (stageInfo(grid.stage).rows == Axis::Queries && sheet.frame.view().follow)
            m_followed = *sheet.frame.view().follow;
    }

    void draw() {
        const int count = m_grid.rows.count * m_grid.columns.count;
        if (m_numbers.size == 0 && (count > 256 || std::min(m_cell.width(), m_cell.height()) < 8)) {
            drawDense();
            return;
        }
        for (int y = 0; y < m_grid.down().count; ++y)
            for (int x = 0; x < m_grid.across().count; ++x) {
                const int down = m_grid.down().first + y, across = m_grid.across().first + x;
                const QPointF corner(x * m_cell.width(), y * m_cell.height());
                drawCell(m_grid.transposed ? Cell(m_grid.stage, m_grid.head, across, down)
                                           : Cell(m_grid.stage, m_grid.head, down, across),
                         {m_grid.rect.topLeft() + corner, m_cell});
            }
    }

private:
    void drawCell(const Cell &cell, const QRectF &slot) {
        const bool large = std::min(m_cell.width(), m_cell.height()) >= 30 && m_cell.width() >= 48;
        const double inset = large ? 1 : 0.4, radius = large ? 3 : 0;
        const QRectF rect = slot.adjusted(inset, inset, -inset, -inset);
        if (std::any_of(m_hidden.begin(), m_hidden.end(),
                        [&](const Cell &c) { return c.overlaps(cell); })) {
            drawHidden(rect, radius);
            return;
        }
        const double value = m_values(cell.row, cell.column);
        const bool masked = !m_mask.allows(cell.row, cell.column);
        const int rank =
            masked ? 0
                   : kernels::paletteRank(value, (kernels::shadeLevels - 1) / m_scale.range.high);
        const double fading = m_followed != Cell::all && cell.row != m_followed ? 0.8 : 0;
        const QRgb fill = mix(m_scale.palette->fills[rank], m_theme.background, fading);
        const QRgb ink = fading > 0 ? mix(m_theme.muted, fill, 0.35) : m_scale.palette->inks[rank];
        m_sheet.box(rect, fill, radius, masked ? mix(m_theme.hatch, fill, fading) : 0);
        if (m_numbers.size == 0)
            return;
        const QString text = !masked               ? fitted(value, rect.width())
                             : m_heatmap.afterMask ? "−∞"
                                                   : "0";
        if (m_old && !(masked && m_heatmap.afterMask))
            drawCompared(text, value, (*m_old)(cell.row, cell.column), rect, ink);
        else
            drawNumber(text, rect, m_numbers.size, ink);
    }

    // A number beyond the scale can be longer than the cells were fitted for.
    QString fitted(double value, double width) const {
        QString text = formatShown(value, m_numbers.decimals);
        for (int decimals = m_numbers.decimals - 1;
             decimals >= 0 && std::abs(value) > 0.9 * m_scale.range.high &&
             textWidth(text, Face::Digits, m_sheet.legible(0.75 * m_numbers.size)) > width - 2;
             --decimals)
            text = formatShown(value, decimals);
        return text;
    }

    void drawHidden(const QRectF &rect, double radius) {
        m_sheet.box(rect, mix(m_theme.panel, m_theme.rule, 0.45), radius);
        const double size =
            m_numbers.size > 0 ? m_numbers.size : std::min(24.0, rect.height() * 0.7);
        if (size >= m_sheet.options.smallestText && rect.width() > size)
            drawNumber("?", rect, size, m_theme.muted);
    }

    void drawNumber(const QString &text, const QRectF &rect, double size, QRgb ink) {
        const double ems = textWidth(text, Face::Digits, 1);
        size = std::min(size, (rect.width() - 2) / ems);
        m_sheet.lettering(
            {text, Face::Digits, size, rect.center() + QPointF(-ems / 2, 0.364) * size, ink},
            ems * size);
    }

    // The change goes under the number. With room for one line only, an arrow goes before it.
    void drawCompared(const QString &text, double value, double old, QRectF rect, QRgb ink) {
        const int decimals = m_numbers.decimals;
        const QString arrow = value > old ? "▲" : "▼";
        QString note;
        if (m_sheet.frame.view().comparison == Comparison::SideBySide)
            note = formatShown(old, decimals) == text
                       ? ""
                       : tr("was %1").arg(formatShown(old, decimals));
        else if (const double change = roundShown(value - old, decimals); change != 0)
            note = arrow + (change > 0 ? " +" : " ") + formatShown(change, decimals);
        const double noteSize =
            m_sheet.legible(std::min(0.68 * m_numbers.size, 0.32 * rect.height()));
        const double valueSize = std::min(m_numbers.size, (rect.height() - 2) / 1.1 - noteSize);
        if (valueSize < noteSize) {
            drawNumber(note.isEmpty() ? text : arrow + text, rect, m_numbers.size, ink);
            return;
        }
        takeTop(rect, (rect.height() - 1.1 * (valueSize + noteSize)) / 2);
        drawNumber(text, takeTop(rect, 1.1 * valueSize), valueSize, ink);
        drawNumber(note.isEmpty() ? " " : note, takeTop(rect, 1.1 * noteSize), noteSize, ink);
    }

    void drawDense() {
        Raster raster{m_grid.rect,    m_values.base, m_grid.rows,
                      m_grid.columns, m_mask,        m_scale.range.high * m_values.divisor,
                      m_scale.palette};
        // Whether a hidden value has changed is not told either.
        const bool showsChange = m_old &&
                                 (!m_hidden.isEmpty() || m_old->divisor != m_values.divisor ||
                                  m_old->base != m_values.base) &&
                                 m_sheet.frame.view().comparison == Comparison::Change;
        if (showsChange) { // With no room for ▲ and ▼, the colour is the change.
            raster.minus = m_old->base;
            raster.minusFactor = m_values.divisor / m_old->divisor;
            raster.palette = &m_theme.palette(stageInfo(m_grid.stage).role, true);
        }
        QList<Cell> hidden = m_hidden;
        if (m_grid.transposed) {
            for (Cell &region : hidden)
                std::swap(region.row, region.column);
            raster.values = raster.values.transposed();
            raster.minus = showsChange ? raster.minus.transposed() : Matrix();
            std::swap(raster.rows, raster.columns);
        }
        if (!hidden.isEmpty())
            raster.mask =
                withoutHidden(m_mask, {raster.values.rows(), raster.values.columns()}, hidden);
        m_sheet.add(std::move(raster), m_grid.rect);
        if (hidden.isEmpty() && !showsChange && std::max(m_cell.width(), m_cell.height()) < 5)
            ringHotCells();
        if (m_followed != Cell::all)
            dimOtherRows();
        for (const Cell &region : m_hidden)
            if (const QRectF rect = m_grid.rectOf(region); !rect.isEmpty())
                drawHidden(rect.adjusted(-1, -1, 1, 1), 0);
        if (showsChange && m_grid.rect.height() > 50) {
            const double size = m_sheet.legible(13);
            const QRectF badge(m_grid.rect.topRight() - QPointF(4.4 * size, 0),
                               QSizeF(4.4, 1.5) * size);
            m_sheet.box(badge, m_theme.background);
            m_sheet.text(tr("change"), badge, {size, m_theme.ink, Face::Bold, Qt::AlignHCenter});
        }
    }

    // A cell the size of a pixel is easily missed, whatever its colour.
    void ringHotCells() {
        // A matrix on another's scale is often pale throughout, and not worth reading in full.
        if (stageInfo(m_grid.stage).columns != Axis::Keys ||
            m_sheet.oneScale.contains({m_grid.stage, m_grid.head}))
            return;
        for (const Cell &cell : hotCells(m_values, m_grid, m_scale.range.high)) {
            if (!m_mask.allows(cell.row, cell.column))
                continue;
            QPainterPath ring;
            ring.addEllipse(m_grid.rectOf(cell).center(), 8, 8);
            m_sheet.stroke(ring, m_theme.ink, 1.6);
        }
    }

    void dimOtherRows() {
        const QRectF kept = m_grid.rectOf({m_grid.stage, m_grid.head, m_followed});
        const QRgb veil = withAlpha(m_theme.background, 0.7);
        QRectF rest = m_grid.rect;
        m_sheet.box(takeTop(rest, std::max(0.0, kept.top() - rest.top() - 1)), veil);
        takeTop(rest, kept.height() + 2);
        m_sheet.box(rest, veil);
    }

    Sheet &m_sheet;
    const Theme &m_theme;
    const Heatmap &m_heatmap;
    const Grid &m_grid;
    ColourScale m_scale;
    QList<Cell> m_hidden;
    QSizeF m_cell;
    NumberStyle m_numbers;
    Values m_values;
    std::optional<Values> m_old;
    Mask m_mask;
    int m_followed = Cell::all;
};

} // namespace

QString Heatmap::key() const {
    return QString(stageInfo(stage).name) + '@' + QString::number(head) + (transposed ? "ᵀ" : "") +
           (pinned ? "/pinned" : "");
}

void drawCells(Sheet &sheet, const Heatmap &heatmap, const QRectF &rect) {
    sheet.layer(heatmap.key(), Layer::Table);
    if (rect.isEmpty())
        return;
    const StageInfo &info = stageInfo(heatmap.stage);
    const Grid grid{heatmap.stage,
                    Cell(heatmap.stage, heatmap.head).head,
                    heatmap.transposed,
                    sheet.span(info.rows, heatmap.head),
                    sheet.span(info.columns, heatmap.head),
                    rect};
    CellPainter(sheet, heatmap, grid).draw();
    if (!heatmap.pinned)
        sheet.picture.grids.push_back(grid);
}

void drawRowSums(Sheet &sheet, const Heatmap &heatmap, const QRectF &rect) {
    sheet.layer(heatmap.key() + "/sums", Layer::Table);
    const Span rows = sheet.span(Axis::Queries, heatmap.head);
    const double height = rect.height() / rows.count;
    const TextStyle style{sheet.legible(std::min(15.0, height * 0.7)), sheet.theme.muted,
                          Face::Digits, Qt::AlignHCenter};
    if (height < style.size)
        return;
    sheet.text("Σ", {rect.left(), rect.top() - 24, rect.width(), 22},
               {sheet.legible(15), style.colour, Face::Regular, style.align});
    const Snapshot *source =
        heatmap.pinned ? sheet.frame.baseline(heatmap.stage, heatmap.head) : nullptr;
    const Values values =
        (source ? *source : sheet.frame.snapshot()).values(heatmap.stage, heatmap.head);
    QRectF rest = rect;
    for (int row = rows.first; row < rows.end(); ++row) {
        const std::vector<double> entries = values.row(row);
        const bool hidden = sheet.frame.isHidden({heatmap.stage, heatmap.head, row});
        const double sum = std::accumulate(entries.begin(), entries.end(), 0.0);
        sheet.text(hidden ? "?" : formatTrimmed(sum, 3), takeTop(rest, height), style);
    }
}

void drawOutlines(Sheet &sheet) {
    sheet.layer("outlines");
    const std::optional<Cell> traced = sheet.tracedCell();
    if (!traced)
        return;
    const auto outline = [&](const Cell &region, QRgb colour, double width) {
        for (const Grid &grid : sheet.picture.grids) {
            const QRectF rect = grid.rectOf(region);
            // Around a cell smaller than the line, the line stands off so as not to cover it.
            const double x = rect.width() < 12 ? width : 0, y = rect.height() < 12 ? width : 0;
            const bool low = y == 0 && rect.height() < 22; // A full line would cover the number.
            if (!rect.isEmpty())
                sheet.outline(rect.adjusted(-x, -y, x, y), colour, low ? 0.55 * width : width);
        }
    };
    for (const Cell &operand : operandsOf(sheet.scene, *traced))
        outline(operand, sheet.theme.ink, 2);
    outline(*traced, sheet.theme.background, 7);
    outline(*traced, sheet.theme.ink, 3.4);
    if (const auto &selection = sheet.frame.view().selection; selection && selection != traced)
        outline(*selection, sheet.theme.muted, 2.4);
}

} // namespace attention
