#pragma once

#include <QList>
#include <QString>

class QKeyEvent;

namespace attention {

/// The key that a US keyboard has in this place, if it is a letter or the full stop.
Qt::Key keyByPosition(const QKeyEvent &event);
/// The event's key, but by its position on a layout without Latin letters.
Qt::Key latinKey(const QKeyEvent &event);

using Keys = QList<std::pair<QString, QString>>; ///< the keys, and what they do

Keys presentingKeys();
/// Titled lists of keys, as rich text.
QString keyTable(const QList<std::pair<QString, Keys>> &sections);

} // namespace attention
