#pragma once

#include <QJsonValue>
#include <QList>

namespace attention {

/// The last stage of tokenizer.json's pipeline: the tokens that go around a text, or a pair.
struct Markers {
    static constexpr int firstText = -1, secondText = -2;
    struct Slot {
        int id = firstText; ///< a marker's, or one of the two above
        int segment = 0;
    };

    QList<Slot> single{Slot()};
    QList<Slot> pair; ///< empty if nothing would set the two texts apart

    /// Throws an Error that names a step it lacks.
    static Markers from(const QJsonValue &stage);
};

} // namespace attention
