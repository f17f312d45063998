#pragma once

#include "core/base/translation.h"
#include "ui/platform/messages.h"

#include <QApplication>
#include <QTimer>

namespace attention {

/// Heavy work has its own way to report a want of memory, but any allocation can be the last.
class WindowApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject *receiver, QEvent *event) override {
        try {
            return QApplication::notify(receiver, event);
        } catch (const std::bad_alloc &) {
            QTimer::singleShot(0, this, [] {
                if (QWidget *window = activeWindow())
                    announce(window, attention::tr("There is not enough memory for that."));
            });
            return true;
        }
    }
};

} // namespace attention
