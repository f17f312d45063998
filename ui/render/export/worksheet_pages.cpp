#include "ui/render/export/worksheet.h"

#include "core/base/messages.h"
#include "core/base/number_format.h"
#include "core/scene/wording.h"
#include "ui/render/draw/math_layout.h"

#include <deque>

namespace attention {
namespace {

constexpr double margin = 50, footerRoom = 14, gap = 22;
constexpr double textSize = 12.5, smallSize = 11, labelSize = 10.5;
constexpr double headingRoom = 30, mostLabelWidth = 100;

// Something that is not split between pages.
struct Block {
    QSizeF size;
    std::function<void(Sheet &, QRectF, double lead)> draw;
    double lead = 0; ///< the height above its cells, which is made equal along a row
    bool startsRow = false;
};

double heightOf(const QString &text, double size, double width) {
    return double(wrapped(text, Face::Regular, size, width).size()) * size * lineSpacing;
}

// Chinese may break anywhere, but a label in it is one word.
double widestWord(const QString &label) {
    if (std::ranges::any_of(label, isUnspaced))
        return textWidth(label, Face::Regular, labelSize);
    double widest = 0;
    for (const QString &word : wrapped(label, Face::Regular, labelSize, 0))
        widest = std::max(widest, textWidth(word, Face::Regular, labelSize));
    return widest;
}

// One matrix as a ruled table under its name, formula and instruction.
class TableBlock {
public:
    TableBlock(const Scene &scene, const ExerciseTable &table, QString title, bool filled,
               double mostWidth)
        : m_table(table), m_title(std::move(title)), m_filled(filled), m_formula(table.formula),
          m_rows(labels(scene, stageInfo(table.stage).rows)),
          m_columns(labels(scene, stageInfo(table.stage).columns)) {
        double wanted = table.blank ? 58 : 16 + textSize * 0.62 * (table.decimals + 3);
        for (const QString &label : std::as_const(m_rows))
            m_gutter = std::clamp(textWidth(label, Face::Regular, smallSize) + 7, m_gutter,
                                  mostLabelWidth);
        for (const QString &label : std::as_const(m_columns))
            wanted = std::max(wanted, std::min(widestWord(label) + 7, 72.0));
        m_cell = {std::min(wanted, (mostWidth - m_gutter) / table.values.columns()),
                  table.blank && !filled ? 26.0 : 18.0};
        for (const QString &label : std::as_const(m_columns))
            m_header = std::clamp(heightOf(label, labelSize, m_cell.width() - 4), m_header,
                                  3 * labelSize * lineSpacing);
        const double heading = textWidth(m_title, Face::Bold, textSize) + 10 + m_formula.width * 15;
        m_width = std::max({m_gutter + m_cell.width() * table.values.columns(), heading,
                            table.blank ? (mostWidth - 2 * gap) / 3 - 1 : 0});
        m_width = std::min(m_width, mostWidth);
        if (table.blank)
            m_note = heightOf(table.instruction, smallSize, m_width) + 3;
    }

    Block block() const {
        const double lead = headingRoom + m_note + m_header + 3;
        return {{m_width, lead + m_cell.height() * m_table.values.rows() + 10}, *this, lead};
    }

    void operator()(Sheet &sheet, QRectF rect, double lead) const {
        const Theme &theme = sheet.theme;
        const double cellsTop = rect.top() + lead;
        sheet.layer(QString(stageInfo(m_table.stage).name) + '@' + QString::number(m_table.head));
        QRectF heading = takeTop(rect, headingRoom);
        takeLeft(heading,
                 sheet.text(m_title, heading, {textSize, theme.ink, Face::Bold}).width() + 10);
        drawMath(sheet, m_formula, heading, 15);
        if (m_table.blank)
            sheet.paragraph(m_table.instruction, takeTop(rect, m_note), {smallSize, theme.muted});
        rect.setTop(cellsTop - m_header - 3);
        QRectF gutter = takeLeft(rect, m_gutter), header = takeTop(rect, m_header + 3);
        takeTop(gutter, header.height());
        for (const QString &label : m_columns) {
            QRectF place = takeLeft(header, m_cell.width()).adjusted(2, 0, -2, -3);
            takeTop(place, std::max(0.0, m_header - heightOf(label, labelSize, place.width())));
            sheet.paragraph(label, place,
                            {labelSize, theme.muted, Face::Regular, Qt::AlignHCenter});
        }
        for (const QString &label : m_rows)
            sheet.text(label, takeTop(gutter, m_cell.height()).adjusted(0, 0, -6, 0),
                       {smallSize, theme.muted, Face::Regular, Qt::AlignRight});
        sheet.layer(sheet.picture.layers.back().key + "/cells");
        for (int row = 0; row < m_table.values.rows(); ++row) {
            QRectF line = takeTop(rect, m_cell.height());
            for (int column = 0; column < m_table.values.columns(); ++column)
                drawCell(sheet, row, column, takeLeft(line, m_cell.width()));
        }
    }

private:
    QStringList labels(const Scene &scene, Axis axis) const {
        QStringList names;
        for (int index = 0; axis != Axis::Single && index < axisLength(scene, axis, m_table.head);
             ++index)
            names << labelIn(scene, m_table.stage, axis, m_table.head, index);
        return names;
    }

    void drawCell(Sheet &sheet, int row, int column, const QRectF &rect) const {
        const Theme &theme = sheet.theme;
        const bool masked = isMaskable(m_table.stage) && !sheet.scene.allows(row, column);
        if (masked)
            sheet.box(rect, theme.masked, 0, theme.hatch);
        QPainterPath border;
        border.addRect(rect);
        sheet.stroke(border, m_table.blank ? theme.muted : theme.rule, 0.7);
        if (m_table.blank && !m_filled && !masked)
            return;
        const QString text =
            formatShown(m_table.values(row, column), masked ? 0 : m_table.decimals);
        const Face face = m_table.blank ? Face::Bold : Face::Digits;
        const double size = std::min(textSize, (rect.width() - 4) / textWidth(text, face, 1));
        sheet.text(text, rect, {size, theme.ink, face, Qt::AlignHCenter});
    }

    const ExerciseTable &m_table;
    QString m_title;
    bool m_filled;
    MathBox m_formula;
    QStringList m_rows, m_columns;
    QSizeF m_cell;
    double m_gutter = 0, m_header = 0, m_note = 0, m_width = 0;
};

// A long sum, broken before a plus sign wherever it would pass `width`.
std::vector<MathBox> brokenLines(const Expression &sum, double width) {
    std::vector<MathBox> lines;
    Expression line;
    for (auto term = sum.children.begin(); term != sum.children.end();) {
        const auto end = std::find_if(term + 1, sum.children.end(),
                                      [](const Expression &part) { return part.text == "+"; });
        Expression longer = line;
        longer.children.insert(longer.children.end(), term, end);
        if (!line.isEmpty() && MathBox(longer).width * textSize > width) {
            lines.emplace_back(line);
            longer.children.assign(term, end);
        }
        line = longer;
        term = end;
    }
    lines.emplace_back(line);
    return lines;
}

class Pages {
public:
    Pages(const Worksheet &worksheet, WorksheetSide side, Paper paper)
        : m_exercise(worksheet.exercise), m_scene(m_exercise.scene), m_mark(worksheet.mark),
          m_isKey(side == WorksheetSide::Key), m_frame(std::make_shared<const Snapshot>(m_scene)),
          m_paper(paperSize(paper)), m_width(m_paper.width() - 2 * margin) {
        if (m_isKey && worksheet.seed)
            m_mark = tr("%1 (seed %2)").arg(m_mark).arg(*worksheet.seed);
    }

    std::vector<Picture> compose() {
        addHeader();
        const auto &tables = m_exercise.tables;
        for (const bool inputs : {true, false}) {
            QList<Block> blocks;
            for (const ExerciseTable &table : tables)
                if (table.instruction.isEmpty() == inputs) {
                    blocks << TableBlock(m_scene, table, titleOf(table), m_isKey, m_width).block();
                    // A head's matrices are equally tall, so side by side they waste least room.
                    blocks.last().startsRow = table.stage == Stage::WQ && table.values.rows() > 4;
                }
            addSection(inputs ? tr("Given") : m_isKey ? tr("Answers") : tr("Fill in"), blocks);
        }
        for (const ExerciseTable &table : tables)
            if (m_isKey && table.blank)
                addSection(tr("Working for %1").arg(titleOf(table)), workingOf(table));
        std::vector<Picture> pictures;
        for (Sheet &sheet : m_sheets) {
            const QRectF footer(margin, m_paper.height() - margin, m_width, footerRoom);
            TextStyle style{labelSize, sheet.theme.muted};
            sheet.layer("footer");
            sheet.text(m_mark, footer, style);
            style.align = Qt::AlignRight;
            sheet.text(tr("Page %1 of %2").arg(pictures.size() + 1).arg(m_sheets.size()), footer,
                       style);
            pictures.push_back(std::move(sheet.picture));
        }
        return pictures;
    }

private:
    QString titleOf(const ExerciseTable &table) const {
        QString title = titleIn(m_scene, table.stage);
        if (stageInfo(table.stage).perHead && m_scene.headCount() > 1)
            title += " (" + elided(headName(m_scene, table.head), Face::Bold, textSize, 120) + ')';
        const auto step = std::count_if(m_exercise.tables.data(), &table + 1,
                                        [](const ExerciseTable &each) { return each.blank; });
        return table.blank ? QString::number(step) + ". " + title : title;
    }

    // Starts a new page if this one has less than `height` left.
    Sheet &sheetWithRoom(double height) {
        if (height > m_rest.height()) {
            m_sheets.emplace_back(m_frame, Theme::of(Theme::Print), FigureOptions(), m_paper);
            m_rest = QRectF({}, m_paper).adjusted(margin, margin - 8, -margin, -margin - 4);
        }
        return m_sheets.back();
    }

    void addHeader() {
        Sheet &sheet = sheetWithRoom(1);
        const Theme &theme = sheet.theme;
        QRectF line = takeTop(m_rest, 34);
        if (!m_isKey) {
            QRectF name = takeRight(line, 270);
            takeLeft(name, sheet.text(tr("Name"), name, {textSize, theme.muted}).width() + 8);
            sheet.box({name.left(), name.center().y() + 6, name.width(), 0.7}, theme.muted);
        }
        sheet.text(m_isKey ? tr("Attention by hand: answer key") : tr("Attention by hand"), line,
                   {22, theme.ink, Face::Bold});
        if (const QString subtitle = m_mark.isEmpty() ? m_scene.title : m_mark; !subtitle.isEmpty())
            sheet.text(subtitle, takeTop(m_rest, 22), {14, theme.ink});
        const QString rule =
            tr("Round each answer to the nearest %1, and round a half away from zero. Go on from "
               "your rounded answers. Do not round in the middle of a sum.")
                .arg(formatShown(std::pow(10, -m_exercise.decimals), m_exercise.decimals));
        const QString text =
            m_isKey
                ? tr("These are exactly the answers that the sheet’s rule gives: “%1”").arg(rule)
                : rule;
        sheet.paragraph(text,
                        takeTop(m_rest, heightOf(text, textSize, m_width) + 6).translated(0, 3),
                        {textSize, theme.ink});
    }

    // Blocks run in rows. The title stays with the first row.
    void addSection(const QString &title, const QList<Block> &blocks) {
        constexpr double titleRoom = 28;
        for (qsizetype first = 0, end = 0; first < blocks.size(); first = end) {
            double used = 0, lead = 0, body = 0;
            do {
                const Block &block = blocks[end++];
                used += block.size.width() + gap;
                lead = std::max(lead, block.lead);
                body = std::max(body, block.size.height() - block.lead);
            } while (end < blocks.size() && !blocks[end].startsRow &&
                     used + blocks[end].size.width() <= m_width);
            const double height = lead + body;
            Sheet &sheet = sheetWithRoom(height + (first == 0 ? titleRoom : 0));
            if (first == 0) {
                QRectF strip = takeTop(m_rest, titleRoom).adjusted(0, 6, 0, 0);
                sheet.layer("section");
                takeLeft(strip,
                         sheet.text(title, strip, {14, sheet.theme.ink, Face::Bold}).width() + 10);
                sheet.box({strip.left(), strip.center().y(), strip.width(), 0.7}, sheet.theme.rule);
            }
            QRectF row = takeTop(m_rest, height);
            for (const Block &block : blocks.sliced(first, end - first))
                block.draw(sheet, takeLeft(row, block.size.width() + gap).adjusted(0, 0, -gap, 0),
                           lead);
        }
    }

    // A line for each cell, all equally wide so that they fall into columns.
    QList<Block> workingOf(const ExerciseTable &table) const {
        const StageInfo &info = stageInfo(table.stage);
        const int columns = table.values.columns();
        QStringList names;
        double nameWidth = 0, sumWidth = 0;
        for (int index = 0; index < table.values.size(); ++index) {
            const auto label = [&](Axis axis, int at) {
                return elided(axisLabel(m_scene, axis, table.head, at), Face::Regular, smallSize,
                              120);
            };
            const QString row = label(info.rows, index / columns);
            names << (info.columns == Axis::Single
                          ? row
                          : joinList({row, label(info.columns, index % columns)}));
            nameWidth = std::max(nameWidth, textWidth(names.last(), Face::Regular, smallSize) + 10);
        }
        QList<Block> blocks;
        for (const Expression &sum : table.working) {
            const std::vector<MathBox> lines = brokenLines(sum, m_width - nameWidth);
            double pitch = 18;
            for (const MathBox &line : lines) {
                pitch = std::max(pitch, (line.ascent + line.descent) * textSize + 5);
                sumWidth = std::max(sumWidth, line.width * textSize);
            }
            const auto draw = [=, name = names[blocks.size()]](Sheet &sheet, QRectF rect, double) {
                QRectF side = takeLeft(rect, nameWidth);
                sheet.text(name, takeTop(side, pitch), {smallSize, sheet.theme.muted});
                for (const MathBox &line : lines)
                    drawMath(sheet, line, takeTop(rect, pitch), textSize);
            };
            blocks << Block{{0, pitch * double(lines.size())}, draw};
        }
        int across = std::clamp(int((m_width + gap) / (nameWidth + sumWidth + gap)), 1, 4);
        if (columns > 1) // Rows of the page then start with rows of the matrix.
            while (columns % across != 0 && across % columns != 0)
                --across;
        for (Block &block : blocks)
            block.size.setWidth((m_width + gap) / across - gap - 0.01);
        return blocks;
    }

    const Exercise &m_exercise;
    const Scene &m_scene;
    QString m_mark;
    bool m_isKey;
    Frame m_frame;
    QSizeF m_paper;
    double m_width;
    std::deque<Sheet> m_sheets;
    QRectF m_rest;
};

} // namespace

std::vector<Picture> worksheetPages(const Worksheet &worksheet, WorksheetSide side, Paper paper) {
    return Pages(worksheet, side, paper).compose();
}

} // namespace attention
