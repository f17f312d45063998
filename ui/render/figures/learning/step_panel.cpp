#include "ui/render/figures/learning/learning_parts.h"

#include "core/base/error.h"
#include "core/base/number_format.h"
#include "core/graph/training.h"
#include "core/lesson/goal_edits.h"
#include "core/scene/slider_range.h"
#include "core/scene/wording.h"
#include "core/teach/explain.h"
#include "ui/render/draw/math_layout.h"
#include "ui/render/draw/room.h"
#include "ui/render/draw/tokens.h"

namespace attention::figures {
namespace {

constexpr int mostRows = 8, mostColumns = 3, mostMatrices = 3;

class StepPanel {
public:
    explicit StepPanel(Sheet &sheet)
        : m_sheet(sheet), m_scene(sheet.scene), m_size(sheet.legible(14)) {
        for (const Cell &input : learningInputs(m_scene))
            if (input.layer == 0 && m_inputs.size() < mostMatrices &&
                (!stageInfo(input.stage).perHead || input.head == sheet.frame.head()) &&
                hasCell(m_scene, gradientAt(input)))
                m_inputs << input;
        // The loss on sentences is a mean over their words, so its gradients are that much smaller.
        if (!m_scene.goal)
            m_magnified = double(m_scene.language->sentences.join(' ').count(' ') + 1);
    }

    void draw(const QRectF &area) {
        if (m_inputs.isEmpty()) {
            m_sheet.layer("step/none");
            m_sheet.paragraph(tr("Nothing that learns in this head bears on the loss."),
                              roomBelow(m_sheet, area, 60), quietStyle(m_sheet));
            return;
        }
        QRectF rest = area;
        QList<Stage> gradients;
        for (const Cell &input : std::as_const(m_inputs))
            gradients << gradientOf(input.stage);
        drawOverflow(m_sheet, gradients, rest);
        const QRectF foot = m_sheet.isNarrow() ? QRectF() : takeBottom(rest, 80);
        m_worked = workedCell();
        // The matrices share one column of row labels, if they can.
        double gutter = 4.6 * m_size;
        for (const QString &feature : m_scene.group.features.mid(0, 16))
            gutter = std::clamp(textWidth(feature, Face::Regular, m_size) + 4, gutter, 6 * m_size);
        const auto isLabelled = [&](int index) {
            return index == 0 || m_sheet.isNarrow() || rowAxis(index) != rowAxis(index - 1);
        };
        double room = rest.width() - 16 * double(m_inputs.size() - 1), columns = 0;
        for (int index = 0; index < m_inputs.size(); ++index) {
            room -= isLabelled(index) ? gutter : 0;
            columns += columnsOf(m_inputs[index]).count;
        }
        for (int index = 0; index < m_inputs.size(); ++index) {
            const double labels = isLabelled(index) ? gutter : 0;
            const QRectF part =
                takeSide(m_sheet, rest, Qt::LeftEdge,
                         labels + room * columnsOf(m_inputs[index]).count / columns, 16);
            drawSliders(m_inputs[index], roomBelow(m_sheet, part, 270), labels);
        }
        drawStepOf(m_sheet.isNarrow() ? roomBelow(m_sheet, area, 110) : foot);
    }

private:
    static Cell gradientAt(const Cell &cell) {
        return {gradientOf(cell.stage), cell.head, cell.row, cell.column};
    }
    Axis rowAxis(int index) const {
        return canonicalAxis(m_scene, stageInfo(m_inputs[index].stage).rows);
    }
    bool isPushHidden(const Cell &cell) const { return m_sheet.frame.isHidden(gradientAt(cell)); }
    double value(const Cell &cell) const { return m_sheet.frame.snapshot().value(cell); }
    Span columnsOf(const Cell &input) const {
        return around(m_worked.overlaps(input) ? m_worked.column : 0, mostColumns,
                      shapeOf(m_scene, input.stage, input.head).columns);
    }

    // The selected slider, or else the first that is pushed, which a step does not change.
    Cell workedCell() const {
        const View &view = m_sheet.frame.view();
        for (std::optional<Cell> chosen : {view.selection, view.slider}) {
            if (chosen && isGradient(chosen->stage))
                chosen->stage = subjectOf(chosen->stage);
            if (chosen && m_inputs.contains(chosen->at(Cell::all)))
                return *chosen;
        }
        for (const Cell &input : m_inputs) {
            if (isPushHidden(input))
                continue;
            const Values slopes =
                m_sheet.frame.snapshot().values(gradientOf(input.stage), input.head);
            for (int row = 0; row < slopes.rows(); ++row)
                for (int column = 0; column < slopes.columns(); ++column)
                    if (slopes(row, column) != 0)
                        return input.at(row, column);
        }
        return m_inputs.first().at(0, 0);
    }

    // With room to spare, so that a first step does not change the scale under the handles.
    Interval rangeOf(const Cell &input) const {
        const double largest =
            m_sheet.frame.isHidden(input) ? 1 : inputMatrix(m_scene, input)->largestMagnitude();
        const double reach = std::max(1.5, niceCeiling(largest));
        return {-reach, reach};
    }

    void drawSliders(const Cell &input, QRectF rest, double gutter) {
        const StageInfo &info = stageInfo(input.stage);
        const Theme &theme = m_sheet.theme;
        m_sheet.layer(QString("step/") + info.name, Layer::Table);
        QRectF heading = takeTop(rest, 32).adjusted(gutter + 6, 0, 0, 0);
        takeLeft(heading,
                 drawMath(m_sheet, MathBox(symbolOf(input.stage)), heading, 23).width() + 10);
        drawFitting(m_sheet, {wording(m_scene, info.name)}, heading, {m_size, theme.muted});
        QRectF labels = takeTop(rest, 22).adjusted(gutter, 0, 0, 0);
        const Span columns = columnsOf(input);
        const double width = labels.width() / columns.count;
        for (const int column : indicesOf(columns))
            m_sheet.text(axisLabel(m_scene, info.columns, input.head, column),
                         takeLeft(labels, width).adjusted(6, 0, -2, 0), {m_size, theme.muted});
        const Span rows = around(stageInfo(m_worked.stage).rows == info.rows ? m_worked.row : 0,
                                 std::clamp(int(rest.height() / (1.4 * m_size)), 1, mostRows),
                                 shapeOf(m_scene, input.stage, input.head).rows);
        const double pitch = std::min(rest.height() / rows.count, 54.0);
        const Interval range = rangeOf(input);
        for (const int row : indicesOf(rows)) {
            QRectF line = takeTop(rest, pitch);
            if (gutter > 0)
                m_sheet.text(axisLabel(m_scene, info.rows, input.head, row), takeLeft(line, gutter),
                             {m_size, theme.ink});
            for (const int column : indicesOf(columns))
                drawSlider(input.at(row, column), range, takeLeft(line, width));
        }
    }

    // The track leaves room at its end for the longest arrow.
    void drawSlider(const Cell &cell, Interval range, QRectF rect) {
        const Theme &theme = m_sheet.theme;
        linkTo(m_sheet, cell, rect);
        if (cell == m_worked)
            m_sheet.box(rect.adjusted(1, 1, -1, -1), mix(theme.background, theme.accent, 0.14), 6);
        const bool hidden = m_sheet.frame.isHidden(cell);
        if (m_sheet.options.numbers && rect.width() > 8.5 * m_size)
            drawFitting(m_sheet, {hidden ? hiddenMark(m_sheet, cell) : formatShown(value(cell), 2)},
                        takeLeft(rect, 3.4 * m_size),
                        {m_size, theme.ink, Face::Digits, Qt::AlignRight});
        const double longest = 0.27 * rect.width(), y = rect.center().y();
        const QRectF track(rect.left() + 10, y - 2, rect.width() - 14 - longest, 4);
        m_sheet.box(track, theme.rule, 2);
        if (hidden)
            return;
        const QPointF at(track.left() + track.width() * ((value(cell) / 2 - range.low / 2) /
                                                         (range.high / 2 - range.low / 2)),
                         y);
        const double length =
            isPushHidden(cell) ? 0 : longest * pushOf(m_magnified * value(gradientAt(cell)));
        if (std::abs(length) >= 1) {
            const QPointF tip = at + QPointF(std::copysign(8.0, length) + length, 0);
            m_sheet.line(at, tip - QPointF(std::copysign(3.0, length), 0), theme.ink, 2.2);
            m_sheet.arrowHead(at, tip, theme.ink, std::min(9.0, 3 + std::abs(length)));
        }
        const Role role = stageInfo(cell.stage).role;
        drawDisc(m_sheet, at, 6.5, role == Role::Neutral ? theme.accent : theme.colour(role));
    }

    void drawStepOf(QRectF rect) {
        using namespace math;
        m_sheet.layer("step/panel", Layer::Backdrop);
        takeTop(rect, 8);
        m_sheet.box(rect, m_sheet.theme.panel, 10);
        m_sheet.layer("step/arithmetic", Layer::Arithmetic);
        rect.adjust(16, 4, -16, -4);
        const bool isAdam = m_scene.training.optimizer != Training::Sgd;
        const QString title = cellTitle(m_scene, m_worked);
        drawFitting(m_sheet,
                    {(isAdam ? tr("%1, after Step. Learn uses Adam, which resizes each step.")
                             : tr("%1, in the next step"))
                         .arg(title),
                     title},
                    takeTop(rect, 24), {m_sheet.legible(15), m_sheet.theme.ink, Face::Bold});

        const double rate = m_scene.training.rate;
        const double stride =
            isPushHidden(m_worked) ? 0 : std::abs(rate * value(gradientAt(m_worked)));
        // Enough to see that the step moves it.
        const int decimals =
            std::max(m_sheet.frame.view().decimals,
                     stride > 1e-8 && stride < 1 ? int(std::ceil(-std::log10(stride))) : 0);
        const auto shown = [&](const Cell &cell) {
            Expression one = m_sheet.frame.isHidden(cell)
                                 ? hiddenNumber()
                                 : number(value(cell), formatShown(value(cell), decimals));
            one.cell = cell;
            return inRole(stageInfo(cell.stage).role, one);
        };
        const auto stepOf = [](const Expression &w, const Expression &by, const Expression &slope) {
            return row({w, sign(Expression::Minus), by, sign(Expression::Times), slope});
        };
        const Expression numbers = stepOf(shown(m_worked), number(rate, formatExact(rate)),
                                          signSafe(shown(gradientAt(m_worked))));
        const double next = evaluate(numbers, Digits::Exact);
        const Explanation step{
            .name = stepOf(variable("w"), word(tr("rate")), word(tr("gradient"))),
            .steps = {numbers},
            .result =
                std::isfinite(next) ? number(next, formatShown(next, decimals)) : hiddenNumber()};
        if (m_sheet.isNarrow())
            drawMath(m_sheet, MathBox(step.name), takeTop(rect, 32), 22);
        drawMath(
            m_sheet,
            MathBox(step.equation(m_sheet.isNarrow() ? Explanation::Numbers : Explanation::Named)),
            rect, 26);
    }

    Sheet &m_sheet;
    const Scene &m_scene;
    double m_size, m_magnified = 1;
    QList<Cell> m_inputs;
    Cell m_worked;
};

} // namespace

void stepPanel(Sheet &sheet, const QRectF &area) {
    StepPanel(sheet).draw(area);
}

} // namespace attention::figures
