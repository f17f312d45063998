#pragma once

#include "core/base/error.h"

#include <QTest>

namespace attention {

/// The message of the Error that `action` throws, or "no error".
template <class Action>
QString refusalOf(Action action) {
    try {
        action();
    } catch (const Error &error) {
        return error.message();
    }
    return "no error";
}

} // namespace attention

#define VERIFY_CONTAINS(text, part)                                                                \
    do {                                                                                           \
        const QString actualText = (text);                                                         \
        QVERIFY2(actualText.contains(part), qPrintable(actualText));                               \
    } while (false)

/// Passes if the statement throws an Error whose message holds `part`.
#define VERIFY_REFUSED(statement, part)                                                            \
    VERIFY_CONTAINS(attention::refusalOf([&] { statement; }), part)
