#include "ui/canvas/phrase_places.h"

#include "core/base/messages.h"
#include "core/scene/wording.h"

namespace attention {
namespace {

constexpr int mostSought = 300; // Among more texts than this, only whole lines are recognised.

QList<Phrase> candidatesOf(const Scene &scene, int head) {
    const QList<Phrase> names = namePhrases(scene, head);
    QList<Phrase> phrases = names + subtitlePhrases(scene, head) + verbPhrases();
    for (const Phrase &name : scene.glossary.isEmpty() ? QList<Phrase>() : names)
        phrases << name.meaning();
    for (int each = 0; each < scene.headCount(); ++each)
        phrases << Phrase{.kind = Phrase::HeadName, .head = each};
    return phrases;
}

// Chinese marks no word's end, so a phrase may stand anywhere in it.
bool isWordPart(QChar character) {
    return (character.isLetterOrNumber() && !isUnspaced(character)) || character == '-';
}

// The lines of a layer read as one text, since a phrase may wrap.
class Passage {
public:
    void append(const Item &item) {
        const QString &line = std::get<Lettering>(item.content).text;
        const QString last = m_text.right(1);
        m_text += last == "-" ? line : joinWords({last, line}).mid(last.size());
        m_lines.emplace_back(&item, m_text.size() - line.size());
    }

    // Where the words stand, line by line. No later search finds them again.
    QList<QRectF> take(const QString &words) {
        QList<QRectF> rects;
        for (qsizetype at = m_text.indexOf(words); at >= 0; at = m_text.indexOf(words, at + 1)) {
            const qsizetype end = at + words.size();
            if ((at > 0 && isWordPart(m_text[at - 1])) ||
                (end < m_text.size() && isWordPart(m_text[end])))
                continue;
            m_text.replace(at, words.size(), QString(words.size(), '\n'));
            for (const auto &[item, start] : m_lines)
                if (const QRectF rect = rectOf(*item, at - start, end - start); !rect.isEmpty())
                    rects << rect;
        }
        return rects;
    }

private:
    static QRectF rectOf(const Item &item, qsizetype from, qsizetype to) {
        const auto &line = std::get<Lettering>(item.content);
        if (to <= 0 || from >= line.text.size())
            return {};
        if (line.upward)
            return item.bounds;
        const auto xOf = [&](qsizetype place) {
            return line.origin.x() +
                   textWidth(line.text.left(std::max<qsizetype>(place, 0)), line.face, line.size);
        };
        return {QPointF(xOf(from), item.bounds.top()), QPointF(xOf(to), item.bounds.bottom())};
    }

    QString m_text;
    std::vector<std::pair<const Item *, qsizetype>> m_lines; ///< each with its start in the text
};

class Reader {
public:
    Reader(const Picture &picture, const Scene &scene, int head)
        : m_picture(picture), m_scene(scene) {
        for (const Phrase &phrase : candidatesOf(scene, head))
            // A name such as "1" cannot be told from a value.
            if (const QString text = phraseText(scene, phrase);
                !m_phrases.contains(text) &&
                std::ranges::any_of(text, [](QChar c) { return c.isLetter() || c.isSurrogate(); }))
                m_phrases.insert(text, phrase);
        if (m_phrases.size() <= mostSought)
            m_sought = m_phrases.keys();
        // The longest first, so that a meaning is not taken for a name within it.
        std::ranges::sort(m_sought, [](const QString &a, const QString &b) {
            return a.size() != b.size() ? a.size() > b.size() : a < b;
        });
    }

    void readLayer(const Layer &layer) {
        Passage passage;
        for (const Item &item : layer.items)
            if (const auto *line = std::get_if<Lettering>(&item.content);
                line && line->face != Face::Math && !isMarked(item.bounds) &&
                !readWhole(line->text, item.bounds))
                passage.append(item);
        for (const QString &text : std::as_const(m_sought))
            for (const QString &part : text.split(u'…')) // A verb may stand around its object.
                readWords(passage, part.trimmed(), m_phrases[text]);
    }

    // A face, an initial or a shortened name has all of the name as its tip.
    void readTip(const Hotspot &spot) {
        if (!isMarked(spot.rect))
            readWhole(spot.tip, spot.rect);
    }

    QList<PhrasePlace> places;

private:
    void readWords(Passage &passage, const QString &words, const Phrase &phrase) {
        for (const QRectF &rect : words.isEmpty() ? QList<QRectF>() : passage.take(words))
            places << PhrasePlace{phrase, rect, phrase.kind == Phrase::Name};
    }

    bool isMarked(const QRectF &rect) const {
        return std::ranges::any_of(m_picture.phrases, [&](const PhrasePlace &mark) {
            return mark.rect.contains(rect.center());
        });
    }

    bool readWhole(const QString &text, const QRectF &rect) {
        const auto found = m_phrases.constFind(text);
        if (found != m_phrases.cend())
            places << PhrasePlace{bearerAt(rect.center(), text).value_or(*found), rect};
        return found != m_phrases.cend();
    }

    // Of two tokens with one name, the one that a click there selects.
    std::optional<Phrase> bearerAt(QPointF point, const QString &name) const {
        const Hotspot *spot = m_picture.hotspotAt(point);
        if (!spot || spot->action != Hotspot::Select || !spot->cell.isSingle() ||
            !hasCell(m_scene, spot->cell))
            return std::nullopt;
        const Cell &cell = spot->cell;
        const StageInfo &info = stageInfo(cell.stage);
        for (const auto &[axis, index] :
             {std::pair(info.columns, cell.column), {info.rows, cell.row}})
            if (axisLabel(m_scene, axis, cell.head, index) == name)
                return namePhrase(m_scene, axis, cell.head, index);
        return std::nullopt;
    }

    const Picture &m_picture;
    const Scene &m_scene;
    QHash<QString, Phrase> m_phrases;
    QStringList m_sought;
};

} // namespace

QList<PhrasePlace> phrasesIn(const Picture &picture, const Scene &scene, int head) {
    Reader reader(picture, scene, head);
    for (const PhrasePlace &mark : picture.phrases)
        if (hasPhrase(scene, mark.phrase))
            reader.places << mark;
    for (const Layer &layer : picture.layers)
        reader.readLayer(layer);
    for (const Hotspot &spot : picture.hotspots)
        reader.readTip(spot);
    return reader.places;
}

QList<Phrase> verbPhrases() {
    QList<Phrase> verbs;
    for (const StageInfo &info : allStages())
        if (hasReading(info.stage))
            verbs << Phrase{.kind = Phrase::Words, .key = readingKey(info.stage)};
    return verbs;
}

std::optional<Cell> firstInputOf(const Scene &scene, Axis axis, int head, int index) {
    for (const StageInfo &info : allStages()) {
        const Cell first(info.stage, head, info.rows == axis ? index : 0,
                         info.rows == axis ? 0 : index);
        if ((info.rows == axis || info.columns == axis) && hasCell(scene, first) &&
            first.isInputOf(scene))
            return first;
    }
    return std::nullopt;
}

} // namespace attention
