#include "ui/render/paint/chart_painter.h"

#include <QAreaSeries>
#include <QBarSet>
#include <QCache>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QHorizontalStackedBarSeries>
#include <QLineSeries>
#include <QPainter>
#include <QScatterSeries>
#include <QValueAxis>

namespace attention {
namespace {

// In a PDF, Qt fills the outline of a translucent line. A segment of no length has none, and
// readers report the empty path as damage.
QList<QPointF> withoutRepeats(QList<QPointF> points) {
    points.erase(std::unique(points.begin(), points.end()), points.end());
    return points;
}

// A chart with one structure of series. Building it is slow and changing its numbers is not, so
// it is kept from frame to frame. Labels are left to the figures: Qt Charts reads them as HTML.
class LiveChart {
public:
    explicit LiveChart(const Plot &plot) {
        m_scene.setItemIndexMethod(QGraphicsScene::NoIndex);
        m_scene.addItem(m_chart);
        m_chart->setBackgroundVisible(false);
        m_chart->legend()->hide();
        m_chart->legend()->detachFromChart();
        for (const auto &[axis, side] : {std::pair(m_x, Qt::AlignBottom), {m_y, Qt::AlignLeft}}) {
            axis->hide();
            axis->setTickCount(2);
            m_chart->addAxis(axis, side);
        }
        QAbstractBarSeries *bars = nullptr;
        for (const Series &series : plot.series) {
            if (series.kind == Series::Bars) {
                if (!bars) {
                    bars = attach(new QHorizontalStackedBarSeries);
                    bars->setBarWidth(0.76);
                }
                auto *set = new QBarSet({});
                set->append(QList<qreal>(series.points.size()));
                bars->append(set);
                m_parts.push_back(set);
            } else if (series.kind == Series::Area) {
                m_parts.push_back(
                    attach(new QAreaSeries(new QLineSeries(m_chart), new QLineSeries(m_chart))));
            } else if (series.kind == Series::Points) {
                m_parts.push_back(attach(new QScatterSeries));
            } else {
                m_parts.push_back(attach(new QLineSeries));
            }
        }
    }

    void paint(QPainter &painter, const Plot &plot, const QRectF &target, double scale) {
        constexpr int margin = 16; // Room for points on the edge.
        const QRectF whole(0, 0, target.width() + 2 * margin, target.height() + 2 * margin);
        m_chart->setGeometry(whole);
        m_chart->setPlotArea({QPointF(margin, margin), target.size()});
        m_x->setRange(plot.x.low, plot.x.high);
        m_y->setRange(plot.y.low, plot.y.high);
        m_chart->layout()->activate();
        for (std::size_t index = 0; index < plot.series.size(); ++index)
            if (scale != m_scale || index >= m_shown.size() || plot.series[index] != m_shown[index])
                update(m_parts[index], plot.series[index], scale);
        m_shown = plot.series;
        m_scale = scale;
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setBrush(
            Qt::NoBrush); // Dashed lines are drawn as paths, with whatever brush is set.
        m_scene.render(&painter, whole.translated(target.topLeft() - QPointF(margin, margin)),
                       whole);
        painter.restore();
    }

private:
    template <class Type>
    Type *attach(Type *series) {
        m_chart->addSeries(series);
        series->attachAxis(m_x);
        series->attachAxis(m_y);
        return series;
    }

    static void update(QObject *part, const Series &series, double scale) {
        const QColor colour = QColor::fromRgba(series.colour);
        if (auto *set = qobject_cast<QBarSet *>(part)) {
            set->setBrush(colour);
            set->setPen(Qt::NoPen);
            for (int slot = 0; slot < series.points.size(); ++slot)
                if (set->at(slot) != series.points[slot].x())
                    set->replace(slot, series.points[slot].x());
        } else if (auto *area = qobject_cast<QAreaSeries *>(part)) {
            area->setBrush(colour);
            area->setPen(Qt::NoPen);
            area->upperSeries()->replace(series.points);
            area->lowerSeries()->replace(QList{series.points.first(), series.points.last()});
        } else if (auto *points = qobject_cast<QScatterSeries *>(part)) {
            points->setBrush(colour);
            points->setPen(Qt::NoPen);
            points->setMarkerSize(series.width * scale);
            points->replace(series.points);
        } else if (auto *line = qobject_cast<QLineSeries *>(part)) {
            line->setPen(QPen(colour, series.width * scale,
                              series.dashed ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap));
            line->replace(withoutRepeats(series.points));
        }
    }

    QGraphicsScene m_scene;
    QChart *m_chart = new QChart;
    QValueAxis *m_x = new QValueAxis;
    QValueAxis *m_y = new QValueAxis;
    std::vector<QObject *> m_parts;
    std::vector<Series> m_shown;
    double m_scale = 0;
};

} // namespace

void paintPlot(QPainter &painter, const Plot &plot, const QRectF &target, double scale) {
    // Charts must go before the application does, and never after it.
    static auto &charts = *new QCache<QList<int>, LiveChart>(8);
    if (charts.isEmpty())
        qAddPostRoutine([] { charts.clear(); });
    // Two charts of one structure on a page are told apart by their place.
    QList<int> structure{int(plot.rect.center().x() / 200)};
    for (const Series &series : plot.series)
        structure << series.kind << (series.kind == Series::Bars ? int(series.points.size()) : 0);
    if (!charts.contains(structure))
        charts.insert(structure, new LiveChart(plot));
    charts[structure]->paint(painter, plot, target, scale);
}

} // namespace attention
