#pragma once

#include "core/scene/scene.h"

// A scene on its way to students, in a link or in a page. The lecturer's notes never go along.
namespace attention {

/// The scene as letters that an address can hold: base64url of gzip of its file.
QByteArray packScene(const Scene &scene);
/// Throws an Error if it is damaged, or would unpack to more than `mostBytes`.
Scene unpackScene(const QByteArray &packed, qint64 mostBytes);

/// The address that opens the scene in the page at `address`. Throws an Error if the scene is too
/// large for that.
QString linkTo(const Scene &scene, const QString &address);

/// The program as one web page, with no scene in it. Throws an Error that says how to get it.
QByteArray readPlayer();
/// In place of a language: the page has them all, and follows the student's browser.
inline constexpr QLatin1String anyLanguage("auto");
/// The player with the scene in it, and the glyphs that its text needs. It opens in `language`, by
/// default the current one, and has English besides.
QByteArray sharedPage(const Scene &scene, QByteArray player, QString language = {});

} // namespace attention
