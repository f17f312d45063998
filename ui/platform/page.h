#pragma once

#include <QVariant>

#include <functional>

namespace attention {

#ifdef Q_OS_WASM
inline constexpr bool inBrowser = true;
#else
inline constexpr bool inBrowser = false;
#endif

/// The web page that the program runs in; ports/web/page.js is the other side. Numbers, text,
/// bytes, and lists and maps of them can cross. On the desktop nothing answers.
namespace page {

/// Calls a function of the page.
QVariant call(const char *name, const QVariantList &arguments = {});

using Handler = std::function<QVariant(const QVariantList &)>;
/// Answers what the page tells under this name, in place of any earlier handler.
void on(const char *name, Handler handler);

} // namespace page
} // namespace attention
