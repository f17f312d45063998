#pragma once

#include "ui/render/draw/loose_grid.h"
#include "ui/render/figures/flow/flow_layout.h"
#include "ui/render/figures/parts.h"

namespace attention::figures {

/// One pass for one query. flow.cpp has the inputs and the rows of numbers, flow_attention.cpp the
/// way from scores to output, and flow_layer.cpp what follows it.
class Flow {
public:
    Flow(Sheet &sheet, const QRectF &area)
        : m_sheet(sheet), m_theme(sheet.theme), m_head(sheet.frame.head()),
          m_listener(listenerOf(sheet)), m_at(sheet, area, m_listener) {}

    void draw();

private:
    enum Beat { Read, Match, Share, Blend };
    using Lane = FlowLayout::Lane;

    QRgb tint(Role role, double share) const {
        return mix(m_theme.background, m_theme.colour(role), share);
    }
    void stroke(const QPainterPath &path, QRgb colour, double width) {
        m_sheet.stroke(m_at.turn.map(path), colour, width);
    }
    void drawArrow(const QPainterPath &path, QPointF from, QRgb colour) {
        drawArrowAlong(m_sheet, m_at.turn.map(path), m_at.turn.map(from), colour, 1.8);
    }
    void link(const Cell &cell, const QRectF &rect) { linkTo(m_sheet, cell, rect, Hotspot::Open); }
    void linkToPage(Stage stage, const QRectF &rect);

    void beginPart(Stage stage, Interval along, Interval across, int beat);
    void beginRows(Stage stage, const std::vector<Lane> &lanes);
    void drawRow(Stage stage, const Lane &lane, Interval along);
    void drawToken(Axis axis, int token, const QRectF &rect);
    void drawReading();
    void drawInputs();
    void drawVectors(Stage stage, const std::vector<Lane> &lanes, Interval cells);

    void drawWires();
    void drawScores();
    void drawScore(const Cell &cell, QPointF centre, double limit, double t);
    void drawWeights();
    void drawShares(const Lane &lane, double t);
    void drawWayToValues();
    void drawBlend();
    void drawOutput();

    void drawFirstNorm();
    void veilAttention();
    void drawResidual(const QRectF &sum);
    void drawRestOfLayer();

    Sheet &m_sheet;
    const Theme &m_theme;
    int m_head, m_listener;
    FlowLayout m_at;
};

} // namespace attention::figures
