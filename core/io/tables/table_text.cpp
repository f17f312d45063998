#include "core/io/tables/table_text.h"

#include "core/base/error.h"
#include "core/base/latex_text.h"
#include "core/base/number_format.h"
#include "core/io/tables/cell_value.h"
#include "core/io/tables/roles.h"

namespace attention {
namespace {

constexpr int defaultDecimals = 3;

// Quoted if it holds anything that some reader may take for a separator.
QString csvCell(QString text) {
    const bool plain = std::ranges::none_of(text, [](QChar character) {
        return character.isSpace() || QStringView(u"\",;|").contains(character);
    });
    return plain ? text : '"' + text.replace('"', "\"\"") + '"';
}

QString markdownName(const QString &name) {
    QString text;
    for (const QChar character : name) {
        if (QStringView(u"\\`*_[]<>|&$~:@").contains(character))
            text += '\\';
        text += character.category() == QChar::Other_Control ? QChar(' ') : character;
    }
    return text;
}

QString latexNumber(QString digits) {
    if (digits.contains('e'))
        digits = digits.replace("e", R"(\times10^{)") + '}';
    return '$' + digits.replace(',', "{,}") + '$';
}

struct Syntax {
    QString (*name)(const QString &);
    QByteArray rowStart;
    QByteArray between;
    QByteArray rowEnd;
    QByteArray opening;
    QByteArray belowHeader;
    QByteArray closing;
};

Syntax syntaxOf(TableFormat format, int columns) {
    switch (format) {
    case TableFormat::Markdown:
        return {markdownName, "| ", " | ",
                " |\n",       "",   "| :-- |" + QByteArray(" --: |").repeated(columns) + '\n'};
    case TableFormat::Latex:
        return {latexText,
                "",
                " & ",
                " \\\\\n",
                "\\begin{tabular}{l" + QByteArray(columns, 'r') + "}\n",
                "\\hline\n",
                "\\end{tabular}\n"};
    default:
        return {csvName, "", format == TableFormat::Csv ? "," : "\t", "\n"};
    }
}

} // namespace

QString csvName(const QString &name) {
    return csvCell(cells::guardName(name));
}

QByteArray formatTable(const Table &table, TableFormat format, std::optional<int> decimals) {
    if (!decimals && isForReading(format))
        decimals = defaultDecimals;
    const Syntax syntax = syntaxOf(format, table.matrix.columns());
    QByteArray text = syntax.opening + syntax.rowStart;
    for (const QString &label : table.columnLabels)
        text += syntax.between + syntax.name(label).toUtf8();
    text += syntax.rowEnd + syntax.belowHeader;
    for (int row = 0; row < table.matrix.rows(); ++row) {
        const QString &name = table.rowLabels[row];
        const bool mayBeSkipped = row == table.matrix.rows() - 1 && !isForReading(format) &&
                                  cells::endsLikeSummary(table.matrix);
        text +=
            syntax.rowStart +
            (mayBeSkipped ? csvCell('\'' + cells::guardName(name)) : syntax.name(name)).toUtf8();
        for (int column = 0; column < table.matrix.columns(); ++column) {
            const double value = table.matrix(row, column);
            QString digits = decimals ? formatFixed(value, *decimals) : formatExact(value);
            if (isForReading(format))
                digits = withDecimalMark(digits);
            text += syntax.between;
            text += (format == TableFormat::Latex ? latexNumber(digits) : digits).toLatin1();
        }
        text += syntax.rowEnd;
    }
    text += syntax.closing;
    return format == TableFormat::Latex ? withPreambleComments(QString::fromUtf8(text)).toUtf8()
                                        : text;
}

Table stageTable(const Snapshot &snapshot, Stage stage, int head) {
    const Scene &scene = snapshot.scene();
    requireStage(scene, stage, head);
    const Cell whole(stage, head);
    if (snapshot.overflows(whole))
        throw Error(snapshot.overflowOf(whole));
    const StageInfo &info = stageInfo(stage);
    return {snapshot.matrix(stage, whole.head), axisLabels(scene, info.rows, head),
            axisLabels(scene, info.columns, head)};
}

} // namespace attention
