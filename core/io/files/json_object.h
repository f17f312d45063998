#pragma once

#include "core/base/error.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace attention {

/// One of a model's JSON files. Throws an Error with the place and cause.
inline QJsonObject parseJsonObject(const QByteArray &json) {
    constexpr int mostMegabytes = 64; // Qt's tree can be sixteen times the size of its text.
    if (json.size() > mostMegabytes << 20)
        throw Error(tr("the settings are larger than the limit of %1 MB").arg(mostMegabytes));
    QJsonParseError failure;
    const QJsonDocument document = QJsonDocument::fromJson(json, &failure);
    if (failure.error != QJsonParseError::NoError)
        throw Error(tr("damaged at byte %1: %2").arg(failure.offset).arg(failure.errorString()));
    if (!document.isObject())
        throw Error(tr("expected a JSON object"));
    return document.object();
}

} // namespace attention
