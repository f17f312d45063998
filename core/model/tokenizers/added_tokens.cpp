#include "core/model/tokenizers/added_tokens.h"

#include "core/io/files/json_object.h"
#include "core/model/tokenizers/tokenizer_file.h"

namespace attention {

AddedTokens::AddedTokens(const QJsonObject &settings) : m_normaliser(settings["normalizer"]) {
    for (const QJsonValue token : settings["added_tokens"].toArray()) {
        requireSetting(!token["single_word"].toBool(), "single_word");
        const int id = checkedId(token["id"].toInt(-1));
        const bool normalised = token["normalized"].toBool();
        const QString typed = m_contents[id] = token["content"].toString();
        const QString content = normalised && typed.isValidUtf16() ? m_normaliser(typed) : typed;
        if (content.isEmpty() || !content.isValidUtf16())
            throw Error(tr("added token %1 is empty or not valid Unicode").arg(id));
        if (!token["special"].toBool() || !settings["split_special_tokens"].toBool())
            (normalised ? m_normalised : m_asTyped)[content[0]]
                << Entry{content, id, token["lstrip"].toBool(), token["rstrip"].toBool()};
    }
    for (Index *index : {&m_asTyped, &m_normalised})
        for (QList<Entry> &alike : *index) // A prefix sorts later.
            std::sort(alike.begin(), alike.end(),
                      [](const Entry &a, const Entry &b) { return a.content > b.content; });
}

QList<AddedTokens::Part> AddedTokens::cutAt(const Index &index, const QString &text,
                                            bool startsText) {
    QList<Part> parts;
    qsizetype done = 0;
    const auto addTextUpTo = [&](qsizetype end) {
        if (end > done)
            parts << Part{-1, text.sliced(done, end - done), startsText && done == 0};
    };
    for (qsizetype at = 0; at < text.size(); at = std::max(at + 1, done)) {
        for (const Entry &entry : index.value(text[at])) {
            if (!QStringView(text).sliced(at).startsWith(entry.content))
                continue;
            qsizetype start = at;
            while (entry.stripsLeft && start > done && text[start - 1].isSpace())
                --start;
            addTextUpTo(start);
            parts << Part{.id = entry.id, .tookSpace = start < at};
            done = at + entry.content.size();
            while (entry.stripsRight && done < text.size() && text[done].isSpace())
                ++done;
            break;
        }
    }
    addTextUpTo(text.size());
    return parts;
}

QList<AddedTokens::Part> AddedTokens::cut(const QString &text) const {
    QList<Part> parts;
    for (const Part &part : cutAt(m_asTyped, text, true)) {
        if (part.id >= 0)
            parts << part;
        else
            parts << cutAt(m_normalised, m_normaliser(part.text), part.startsText);
    }
    return parts;
}

} // namespace attention
