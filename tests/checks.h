#pragma once

#include "core/error.h"

#include <QTest>

/// Passes if the statement throws an Error whose message holds `part`.
#define VERIFY_REFUSED(statement, part)                                                            \
    do {                                                                                           \
        QString message = "nothing was thrown";                                                    \
        try {                                                                                      \
            statement;                                                                             \
        } catch (const attention::Error &error) {                                                  \
            message = error.message();                                                             \
        }                                                                                          \
        QVERIFY2(message.contains(part), qPrintable(message));                                     \
    } while (false)
