#pragma once

#include "core/base/languages.h"

#include <map>
#include <mutex>

namespace attention {

/// In place of a static that holds translated text: what the lambda `make` gives in the current
/// language. It is called once for each, and its results last as long as the program.
template <class Make>
const auto &perLanguage(Make make) {
    static std::mutex mutex;
    static std::map<QString, decltype(make())> made;
    const QString language = currentLanguage();
    const std::lock_guard lock(mutex);
    const auto found = made.find(language);
    return found != made.end() ? found->second : made.emplace(language, make()).first->second;
}

} // namespace attention
