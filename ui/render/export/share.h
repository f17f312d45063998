#pragma once

#include "core/io/scene/packed_scene.h"

// A scene on its way to students, in a link or in a page. The lecturer's notes never go along.
namespace attention {

/// As packWholeScene, without what students should not get.
QByteArray packScene(const Scene &scene);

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
