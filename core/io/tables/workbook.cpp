#include "core/io/tables/workbook.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace attention::cells {
namespace {

// By its name without a prefix, since the two dialects of the format differ in their namespaces.
QString attribute(const QXmlStreamReader &xml, QStringView name) {
    const QXmlStreamAttributes attributes = xml.attributes();
    const auto found = std::ranges::find(attributes, name, &QXmlStreamAttribute::name);
    return found == attributes.end() ? QString() : found->value().toString();
}

// The text of a cell or a shared string, without its formula and its phonetic guide.
QString contentOf(QXmlStreamReader &xml) {
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            depth -= xml.isEndElement();
        else if (xml.name() == u"v" || xml.name() == u"t")
            text += xml.readElementText();
        else if (xml.name() == u"rPh")
            xml.skipCurrentElement();
        else
            ++depth;
    }
    return text.trimmed();
}

// From 0, for a reference such as "AB12"; -1 without one.
int columnOf(QStringView reference) {
    int column = 0;
    for (const QChar letter : reference.left(3))
        if (letter >= 'A' && letter <= 'Z')
            column = 26 * column + letter.unicode() - 'A' + 1;
    return column - 1;
}

struct SheetCell {
    enum Type { Number, Shared, Flag, Other };

    QString reference;
    Type type = Number;
    uint style = 0;
    QString text;
};

SheetCell cellWith(const QXmlStreamAttributes &attributes) {
    SheetCell cell;
    for (const QXmlStreamAttribute &each : attributes) {
        const QStringView name = each.name(), value = each.value();
        if (name == u"r")
            cell.reference = value.toString();
        else if (name == u"s")
            cell.style = value.toUInt();
        else if (name == u"t" && !value.isEmpty() && value != u"n")
            cell.type = value == u"s"   ? SheetCell::Shared
                        : value == u"b" ? SheetCell::Flag
                                        : SheetCell::Other;
    }
    return cell;
}

QString dateText(double days, bool startsIn1904) {
    const QDate start = startsIn1904 ? QDate(1904, 1, 1) : QDate(1899, 12, 30);
    const qint64 seconds = std::llround(qBound(0.0, days, 2e6) * 86400);
    return start.addDays(seconds / 86400).toString(Qt::ISODate) + ' ' +
           QTime(0, 0).addSecs(int(seconds % 86400)).toString(Qt::ISODate);
}

} // namespace

// Sheets shrink to about a tenth when packed. One that grows far more was made to fill the memory.
Workbook::Workbook(const QByteArray &bytes)
    : m_archive(bytes),
      m_mostBytes(std::clamp<qint64>(100LL * bytes.size(), 8 << 20, limits::fileBytes)) {
    QHash<QString, QString> parts;
    forEachElement("xl/_rels/workbook.xml.rels", [&](QXmlStreamReader &xml) {
        const QString target = attribute(xml, u"Target"),
                      type = attribute(xml, u"Type").section('/', -1);
        const QString part =
            QDir::cleanPath(target.startsWith('/') ? target.sliced(1) : "xl/" + target);
        if (type == "worksheet")
            parts[attribute(xml, u"Id")] = part;
        else if (type == "sharedStrings" || type == "styles")
            (type == "styles" ? m_styles : m_strings) = part;
    });
    forEachElement("xl/workbook.xml", [&](QXmlStreamReader &xml) {
        if (xml.name() == u"workbookPr")
            m_startsIn1904 |= QStringList{"1", "true"}.contains(attribute(xml, u"date1904"));
        if (xml.name() == u"sheet" && parts.contains(attribute(xml, u"id")) &&
            !attribute(xml, u"state").endsWith("hidden", Qt::CaseInsensitive)) {
            m_names << attribute(xml, u"name");
            m_parts << parts.take(attribute(xml, u"id"));
        }
    });
    if (m_names.isEmpty())
        throw Error(tr("the workbook has no sheet of cells"));
}

void Workbook::forEachElement(const QString &part,
                              const std::function<void(QXmlStreamReader &)> &visit) const {
    if (part.isEmpty())
        return;
    const ByteSource next = m_archive.open(part);
    QByteArray text;
    for (QByteArray more = next(1 << 16); !more.isEmpty(); more = next(1 << 16))
        if (text.append(more).size() > m_mostBytes)
            throw Error(
                tr("%1 unpacks to more than %2 MB, which is too much for a file of this size")
                    .arg(quotedName(part), QString::number(m_mostBytes >> 20)));
    QXmlStreamReader xml(text);
    while (!xml.atEnd())
        if (xml.readNext() == QXmlStreamReader::StartElement)
            visit(xml);
        else if (xml.isDTD()) // Its entities could also fill the memory.
            xml.raiseError(tr("a workbook has no DOCTYPE"));
    if (xml.hasError())
        throw Error(tr("%1 is damaged in line %2: %3")
                        .arg(quotedName(part), QString::number(xml.lineNumber()),
                             oneLine(xml.errorString())));
}

// A date is a number in a style whose format is one of the standard's for dates, or is like them.
std::vector<bool> Workbook::dateStyles() const {
    static const QRegularExpression literal(R"("[^"]*"|\[[^\]]*\]|[\\_*].)"), dated("[ydhsYDHS]");
    QHash<int, bool> formats;
    std::vector<bool> styles;
    QString list;
    forEachElement(m_styles, [&](QXmlStreamReader &xml) {
        const int id = attribute(xml, u"numFmtId").toInt();
        if (xml.name() == u"numFmt" && list.isEmpty())
            formats[id] = attribute(xml, u"formatCode").left(255).remove(literal).contains(dated);
        else if (xml.name().endsWith(u"Xfs"))
            list = xml.name().toString();
        else if (xml.name() == u"xf" && list == "cellXfs")
            styles.push_back(formats.value(id, (id >= 14 && id <= 22) || (id >= 27 && id <= 36) ||
                                                   (id >= 45 && id <= 47) ||
                                                   (id >= 50 && id <= 58)));
    });
    return styles;
}

Grid Workbook::sheet(const QString &name) const {
    std::vector<std::string> strings;
    forEachElement(m_strings, [&](QXmlStreamReader &xml) {
        if (xml.name() == u"si")
            strings.push_back(contentOf(xml).toStdString());
    });
    const std::vector<bool> isDate = dateStyles();
    // Nothing for a shared string that is not there.
    const auto valueOf = [&](const SheetCell &cell) -> std::optional<std::string> {
        bool isNumber = false;
        if (cell.type == SheetCell::Flag)
            return cell.text.toDouble() == 0 ? "FALSE" : "TRUE";
        if (cell.type == SheetCell::Shared && !cell.text.isEmpty()) {
            const uint index = cell.text.toUInt(&isNumber);
            return isNumber && index < strings.size() ? std::optional(strings[index])
                                                      : std::nullopt;
        }
        if (cell.type == SheetCell::Number && cell.style < isDate.size() && isDate[cell.style])
            if (const double days = cell.text.toDouble(&isNumber); isNumber)
                return dateText(days, m_startsIn1904).toStdString();
        return cell.text.toStdString();
    };
    Grid grid;
    Row row;
    qint64 bytes = 0;
    forEachElement(m_parts.at(m_names.indexOf(name)), [&](QXmlStreamReader &xml) {
        if (xml.name() == u"row") {
            grid.append(row);
            row = {.number = std::clamp(attribute(xml, u"r").toInt(), row.number + 1,
                                        std::max(row.number + 1, 1 << 20))};
        }
        if (xml.name() != u"c")
            return;
        SheetCell cell = cellWith(xml.attributes());
        cell.text = contentOf(xml);
        const int column = cell.reference.isEmpty() ? row.fields : columnOf(cell.reference);
        const std::optional<std::string> value = valueOf(cell);
        if (column < row.fields || !value)
            throw Error(
                tr("row %1: cell %2 is damaged").arg(row.number).arg(quotedName(cell.reference)));
        bytes += qint64(value->size());
        if (bytes > m_mostBytes)
            throw Error(tr("row %1: the sheet repeats more text than a file of this size may")
                            .arg(row.number));
        row.fields = column;
        row.append(*value);
    });
    grid.append(row);
    return grid;
}

} // namespace attention::cells
