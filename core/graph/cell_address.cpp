#include "core/graph/cell_address.h"

#include "core/base/error.h"
#include "core/base/languages.h"
#include "core/base/messages.h"

namespace attention {
namespace {

constexpr QStringView removedPrefix = u"#removed:";
constexpr QStringView removedSuffix = u"removed";
constexpr int mostCommas = 32;

bool isPosition(QStringView text) {
    return text.size() > 1 && text.front() == '#' &&
           std::all_of(text.begin() + 1, text.end(), [](QChar c) { return c >= '0' && c <= '9'; });
}

QString unquoted(const QString &text) {
    if (text.size() < 2 || text.front() != '"' || text.back() != '"')
        return text;
    return text.mid(1, text.size() - 2).replace("\"\"", "\"");
}

QString quotedIfNeeded(const QString &label) {
    const auto isSpecial = [](QChar c) { return QStringView(u",[]{}\"").contains(c); };
    const bool plain = !label.isEmpty() && label != "*" && label.front() != '#' &&
                       label == label.trimmed() &&
                       std::none_of(label.begin(), label.end(), isSpecial);
    return plain ? label : quoteLabel(label);
}

// Every index that trimmed `text` could mean.
std::vector<int> matches(const Scene &scene, Axis axis, int head, const QString &text) {
    const int length = axisLength(scene, axis, head);
    if (isPosition(text)) {
        const int position = QStringView(text).mid(1).toInt();
        return position >= 1 && position <= length ? std::vector{position - 1} : std::vector<int>();
    }
    std::vector<int> exact, loose;
    if (text.isEmpty() || text.startsWith(removedPrefix))
        return exact;
    const QString wanted = unquoted(text);
    for (int index = 0; index < length; ++index) {
        const QString label = addressLabel(scene, axis, head, index);
        if (label == wanted)
            exact.push_back(index);
        else if (exact.empty() &&
                 QStringView(label).trimmed().compare(wanted, Qt::CaseInsensitive) == 0)
            loose.push_back(index);
    }
    return exact.empty() ? loose : exact;
}

int parseHeadSuffix(QStringView text) {
    if (text == removedSuffix)
        return Step::removedHead;
    const int number = text.toInt();
    if (number < 1)
        throw Error(tr("@ must be followed by a head’s number, from 1"));
    return number - 1;
}

// Unquoted labels may hold commas, so each comma is tried and the best split kept.
void splitLabels(const Scene &scene, int head, const QString &inner, AddressParts &parts) {
    const StageInfo &info = stageInfo(parts.stage);
    const auto splitAt = [&](qsizetype comma) {
        parts.row = inner.left(comma).trimmed();
        parts.column = inner.mid(comma + 1).trimmed();
    };
    std::vector<qsizetype> commas;
    for (qsizetype at = -1; (at = indexOutsideQuotes(inner, ',', at + 1)) >= 0;)
        commas.push_back(at);
    if (commas.empty()) {
        if (info.rows != Axis::Single && info.columns != Axis::Single)
            throw Error(tr("a cell needs a row and a column: %1[row,column]").arg(info.name));
        parts.row = info.rows == Axis::Single ? QString("#1") : inner.trimmed();
        parts.column = info.rows == Axis::Single ? inner.trimmed() : QString("#1");
        return;
    }
    const auto known = [&](Axis axis, const QString &text) {
        return int(text == "*" || !matches(scene, axis, head, text).empty());
    };
    qsizetype best = commas.front();
    if (commas.size() > 1 && hasStage(scene, parts.stage, head)) {
        int bestScore = 0, whole = 0;
        for (std::size_t i = 0; i < commas.size() && i < mostCommas; ++i) {
            splitAt(commas[i]);
            const int score = known(info.rows, parts.row) + known(info.columns, parts.column);
            whole += int(score == 2);
            if (score > bestScore) {
                bestScore = score;
                best = commas[i];
            }
        }
        if (whole > 1)
            throw Error(tr("the commas can be read in several ways; put each label in quotes"));
    }
    splitAt(best);
}

} // namespace

qsizetype indexOutsideQuotes(QStringView text, QChar wanted, qsizetype from) {
    bool quoted = false;
    bool atLabelStart = true; // Elsewhere a quote is an ordinary letter of a label.
    for (qsizetype at = from; at < text.size(); ++at) {
        const QChar c = text[at];
        if (quoted) {
            quoted = c != '"'; // A doubled quote closes and opens again.
        } else if (c == wanted) {
            return at;
        } else if (c == '"' && atLabelStart) {
            quoted = true;
        } else {
            atLabelStart = c.isSpace() || QStringView(u"[,:").contains(c);
        }
    }
    return -1;
}

QString quoteLabel(const QString &label) {
    return '"' + QString(label).replace('"', "\"\"") + '"';
}

QString removedIndex(const QString &label) {
    return removedPrefix.toString() + quotedIfNeeded(label);
}

QString AddressParts::text() const {
    QString result = stageInfo(stage).name;
    if (row != "*" || column != "*")
        result += '[' + row + ',' + column + ']';
    if (head)
        result += '@' + (layer ? QString::number(*layer + 1) + '.' : QString()) +
                  (*head < 0 ? removedSuffix.toString() : QString::number(*head + 1));
    return result;
}

AddressParts splitAddress(const Scene &scene, const QString &address, int head) {
    AddressParts parts;
    QString text = address.trimmed();
    if (const qsizetype at = text.lastIndexOf('@'); at > text.lastIndexOf(']')) {
        const qsizetype dot = text.indexOf('.', at);
        if (dot >= 0) {
            parts.layer = std::max(0, text.mid(at + 1, dot - at - 1).toInt()) - 1;
            if (*parts.layer < 0)
                throw Error(tr("write @LAYER.HEAD, each from 1"));
        }
        parts.head = parseHeadSuffix(QStringView(text).mid(std::max(at, dot) + 1).trimmed());
        text = text.left(at).trimmed();
    }
    const qsizetype open = text.indexOf('[');
    parts.stage = stageNamed(text.left(open).trimmed());
    if (open < 0)
        return parts;
    if (!text.endsWith(']'))
        throw Error(tr("a cell must end with ]"));
    splitLabels(scene, parts.head.value_or(head), text.mid(open + 1).chopped(1), parts);
    return parts;
}

std::optional<int> findIndex(const Scene &scene, Axis axis, int head, const QString &text) {
    const std::vector<int> found = matches(scene, axis, head, text.trimmed());
    return found.size() == 1 ? std::optional(found.front()) : std::nullopt;
}

int parseIndex(const Scene &scene, Axis axis, int head, const QString &text) {
    const QString typed = text.trimmed();
    const std::vector<int> found = matches(scene, axis, head, typed);
    if (found.size() == 1)
        return found.front();
    if (typed.startsWith(removedPrefix))
        throw Error(
            tr("%1 has been removed").arg(quotedName(unquoted(typed.mid(removedPrefix.size())))));
    if (isPosition(typed))
        throw Error(tr("there is no %1; positions here run from #1 to #%2")
                        .arg(typed, QString::number(axisLength(scene, axis, head))));
    const QString label = unquoted(typed);
    // What is on show holds too, and so do the manual's addresses for an example in any language.
    for (int index = 0; found.empty() && index < axisLength(scene, axis, head); ++index)
        if (const QString shown = axisLabel(scene, axis, head, index);
            label == shown || areOneLabel(label, shown))
            return index;
    if (found.empty())
        throw Error(
            tr("there is no %1 here; %2")
                .arg(quotedName(label), offerChoices(label, axisLabels(scene, axis, head))));
    QStringList positions;
    for (const int index : found)
        positions << '#' + QString::number(index + 1);
    throw Error(
        tr("%1 repeats; name one by its position: %2").arg(quotedName(label), joinList(positions)));
}

Cell parseRegion(const Scene &scene, const QString &address, int head) {
    const AddressParts parts = splitAddress(scene, address, head);
    const StageInfo &info = stageInfo(parts.stage);
    requireLayer(scene, parts.layer.value_or(0));
    Cell cell(parts.stage, parts.head.value_or(head), Cell::all, Cell::all,
              parts.layer ? *parts.layer - scene.shownLayer() : 0);
    if (cell.head == Step::removedHead)
        throw Error(tr("its head has been removed"));
    if (!hasCell(scene, cell)) {
        Scene there = scene;
        there.options.layerNumber = scene.shownLayer() + cell.layer + 1;
        requireStage(there, cell.stage, cell.head);
    }
    if (parts.row != "*")
        cell.row = parseIndex(scene, info.rows, cell.head, parts.row);
    if (parts.column != "*")
        cell.column = parseIndex(scene, info.columns, cell.head, parts.column);
    return cell;
}

Cell parseCell(const Scene &scene, const QString &address, int head) {
    const Cell cell = parseRegion(scene, address, head);
    if (!cell.isSingle())
        throw Error(
            tr("one cell is needed here, such as %1").arg(formatCell(scene, cell.at(0, 0), head)));
    return cell;
}

std::pair<QString, QString> splitAssignment(const QString &text) {
    const qsizetype equals = text.lastIndexOf('=');
    if (equals <= text.lastIndexOf(']'))
        throw Error(tr("expected a cell, = and a value, such as x[#1,#2]=0.5"));
    return {text.left(equals).trimmed(), text.mid(equals + 1).trimmed()};
}

QString formatIndex(const Scene &scene, Axis axis, int head, int index) {
    const QString label = quotedIfNeeded(addressLabel(scene, axis, head, index));
    return findIndex(scene, axis, head, label) == index ? label : '#' + QString::number(index + 1);
}

QString formatCell(const Scene &scene, const Cell &cell, int head) {
    const StageInfo &info = stageInfo(cell.stage);
    AddressParts parts{cell.stage};
    if (cell.row != Cell::all)
        parts.row = formatIndex(scene, info.rows, cell.head, cell.row);
    if (cell.column != Cell::all)
        parts.column = formatIndex(scene, info.columns, cell.head, cell.column);
    if ((info.perHead && cell.head != head) || cell.layer != 0)
        parts.head = cell.head;
    if (cell.layer != 0)
        parts.layer = scene.shownLayer() + cell.layer;
    return parts.text();
}

} // namespace attention
