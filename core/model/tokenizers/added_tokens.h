#pragma once

#include "core/model/tokenizers/normaliser.h"

#include <QHash>
#include <QJsonObject>

namespace attention {

/// Tokens such as [MASK], which are found in a text before it is cut into words.
class AddedTokens {
public:
    /// A token, or else normalised text that holds none.
    struct Part {
        int id = -1;
        QString text;
        bool startsText = false;
        bool tookSpace = false; ///< the token swallowed white space before it
    };

    /// From tokenizer.json. Throws an Error if they are damaged, or the normaliser is unknown.
    explicit AddedTokens(const QJsonObject &settings);

    QList<Part> cut(const QString &text) const;
    /// Empty for any other token.
    QString contentOf(int id) const { return m_contents.value(id); }
    /// −1 for any other text.
    int idOf(const QString &content) const { return m_contents.key(content, -1); }

private:
    struct Entry {
        QString content;
        int id = 0;
        bool stripsLeft = false, stripsRight = false;
    };
    /// By first character, the longest first.
    using Index = QHash<QChar, QList<Entry>>;

    static QList<Part> cutAt(const Index &index, const QString &text, bool startsText);

    Normaliser m_normaliser;
    QHash<int, QString> m_contents;
    Index m_asTyped, m_normalised;
};

} // namespace attention
