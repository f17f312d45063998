#include "ui/inputs/head_map.h"

#include "core/base/number_format.h"
#include "ui/controls/appearance.h"
#include "ui/controls/metrics.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace attention {
namespace {

// The strongest score, unless one or two would wash out the rest, or none stands out from nothing.
double fullColourOf(const Matrix &scores) {
    std::vector<double> sorted(scores.view().data, scores.view().data + scores.size());
    std::ranges::sort(sorted, std::greater());
    const double limit = sorted.size() > 24 ? std::min(sorted[0], 2 * sorted[2])
                         : scores.empty()   ? 1
                                            : sorted[0];
    return std::max(limit, 0.02);
}

} // namespace

std::optional<double> HeadMap::Content::scoreOf(QPoint place) const {
    const int row = place.y() - firstLayer;
    return scores.contains(row, place.x()) ? std::optional(scores(row, place.x())) : std::nullopt;
}

HeadMap::HeadMap(QWidget *parent) : QWidget(parent) {
    setAccessibleName(tr("Heads"));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumHeight(40);
}

void HeadMap::showContent(const Content &content) {
    if (content == m_content)
        return;
    m_content = content;
    setAccessibleDescription(describe(content.chosen));
    fitHeight();
    update();
}

QString HeadMap::describe(QPoint place) const {
    const QString name =
        tr("Layer %1, head %2")
            .arg(QString::number(qint64(place.y()) + 1), m_content.names.value(place.x()));
    const std::optional<double> score = m_content.scoreOf(place);
    return score ? tr("%1: %2").arg(name, formatPercent(*score)) : name;
}

QPointF HeadMap::corner() const {
    return QPoint(scaled(*this, 22), scaled(*this, 20));
}

QSizeF HeadMap::cellSize() const {
    const double across = std::min<double>(
        (width() - corner().x() - 2) / std::max(1, m_content.heads()), scaled(*this, 46));
    return {across, std::min(across, (height() - corner().y() - 2) / m_content.layers)};
}

// Cells are at most square, and what is below follows them closely.
void HeadMap::fitHeight() {
    setMaximumHeight(
        std::max(minimumHeight(), int(corner().y() + m_content.layers * cellSize().width()) + 3));
}

QRectF HeadMap::rectOf(QPoint place) const {
    const QSizeF cell = cellSize();
    return {corner() + QPointF(place.x() * cell.width(),
                               (place.y() - m_content.firstLayer) * cell.height()),
            cell};
}

std::optional<QPoint> HeadMap::placeAt(QPointF point) const {
    const QPointF inside = point - corner();
    const int head = int(std::floor(inside.x() / cellSize().width()));
    const int row = int(std::floor(inside.y() / cellSize().height()));
    if (!QRect(0, 0, m_content.heads(), m_content.layers).contains(head, row))
        return std::nullopt;
    return QPoint(head, m_content.firstLayer + row);
}

bool HeadMap::event(QEvent *event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    if (const auto place = placeAt(help->pos()))
        QToolTip::showText(help->globalPos(), describe(*place), this, rectOf(*place).toRect());
    return true;
}

// Where they would crowd, only the first and each fifth have a number. A line joins a key group.
void HeadMap::paintNumbers(QPainter &painter) const {
    const Theme &theme = currentTheme();
    const QSizeF cell = cellSize();
    const QFontMetricsF metrics(painter.font());
    const auto isNamed = [](int index, bool haveRoom) {
        return haveRoom || index == 0 || index % 5 == 4;
    };
    for (int head = 0; head < m_content.heads(); ++head) {
        const QRectF top = rectOf({head, m_content.firstLayer});
        painter.setPen(QColor(theme.muted));
        if (isNamed(head, cell.width() > metrics.horizontalAdvance("00") + 2))
            painter.drawText(QRectF(top.left() - 9, 0, top.width() + 18, corner().y() - 4),
                             Qt::AlignCenter, m_content.names[head].left(3));
        if (head > 0 && m_content.keyOwners[head] == m_content.keyOwners[head - 1])
            painter.fillRect(
                QRectF(top.left() - top.width() + 3, top.top() - 4, 2 * top.width() - 6, 2),
                QColor(theme.colour(Role::Key)));
    }
    for (int row = 0; row < m_content.layers; ++row) {
        const QRectF left = rectOf({0, m_content.firstLayer + row});
        if (isNamed(row, cell.height() > 1.5 * metrics.height()))
            painter.drawText(QRectF(0, left.top() - 9, corner().x() - 5, left.height() + 18),
                             Qt::AlignRight | Qt::AlignVCenter,
                             QString::number(qint64(m_content.firstLayer) + row + 1));
    }
}

void HeadMap::paintEvent(QPaintEvent *) {
    const Theme &theme = currentTheme();
    const Palette &palette = theme.palette(Role::Attention);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = font();
    small.setPixelSize(scaled(*this, 11));
    painter.setFont(small);
    paintNumbers(painter);

    const QSizeF cell = cellSize();
    const double gap = cell.height() > 9 ? 1 : 0.4, radius = std::min(4.0, cell.height() / 5);
    const bool hasRoom = cell.width() > scaled(*this, 19) && cell.height() > scaled(*this, 13);
    const double largest = fullColourOf(m_content.scores);
    const double gain = (kernels::shadeLevels - 1) / largest;
    for (int row = 0; row < m_content.layers; ++row)
        for (int head = 0; head < m_content.heads(); ++head) {
            const QPoint place(head, m_content.firstLayer + row);
            const QRectF rect = rectOf(place).adjusted(gap, gap, -gap, -gap);
            const double score = m_content.scoreOf(place).value_or(0);
            const bool isFaint = score < 0.03 * largest || score == 0;
            const auto [fill, ink] =
                palette.numbered(kernels::paletteRank(std::min(score, largest), gain), false);
            painter.setPen(Qt::NoPen);
            painter.setBrush(QColor(isFaint ? mix(theme.panel, theme.rule, 0.6) : fill));
            painter.drawRoundedRect(rect, radius, radius);
            painter.setPen(QPen(QColor(isFaint ? theme.ink : ink), 1.6));
            if (m_content.off.contains(place)) {
                const QRectF cross = rect.adjusted(2, 2, -2, -2);
                painter.drawLine(cross.topLeft(), cross.bottomRight());
                painter.drawLine(cross.topRight(), cross.bottomLeft());
            } else if (hasRoom && score >= std::max(0.5 * largest, 0.005)) {
                painter.drawText(rect, Qt::AlignCenter, formatFixed(100 * score, 0));
            }
        }
    const int layer = m_content.chosen.y();
    const QRectF ring = m_content.choosesLayer
                            ? rectOf({0, layer}) | rectOf({m_content.heads() - 1, layer})
                            : rectOf(m_content.chosen);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(theme.ink), hasFocus() ? 3 : 2));
    painter.drawRoundedRect(ring.adjusted(-0.5, -0.5, 0.5, 0.5), radius + 1, radius + 1);
}

void HeadMap::resizeEvent(QResizeEvent *) {
    fitHeight();
}

void HeadMap::mousePressEvent(QMouseEvent *event) {
    if (const auto place = placeAt(event->position()); place && event->button() == Qt::LeftButton)
        Q_EMIT chosen(*place);
}

void HeadMap::keyPressEvent(QKeyEvent *event) {
    const auto along = [&](Qt::Key back, Qt::Key on) {
        return int(event->key() == on) - int(event->key() == back);
    };
    const QPoint step(along(Qt::Key_Left, Qt::Key_Right), along(Qt::Key_Up, Qt::Key_Down));
    if (step.isNull())
        QWidget::keyPressEvent(event);
    else if (const auto place = placeAt(rectOf(m_content.chosen + step).center()))
        Q_EMIT chosen(*place);
}

} // namespace attention
