#pragma once

#include <QObject>

namespace attention {

/// Keeps the screen from blanking or locking for as long as it lives. It never waits for the
/// desktop, and does nothing on a system that it does not know.
class StayAwake : public QObject {
public:
    StayAwake();
};

} // namespace attention
