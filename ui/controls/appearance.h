#pragma once

#include "ui/render/paint/theme.h"

#include <QObject>

namespace attention {

/// The theme of the whole application. It follows the system's unless the user chose one.
class Appearance : public QObject {
    Q_OBJECT
public:
    enum Choice { System, Light, Dark };

    /// The first call styles the application.
    static Appearance &instance();

    const Theme &theme() const { return *m_theme; }
    Choice choice() const { return m_choice; }
    /// Remembered for the next start.
    void choose(Choice choice);

Q_SIGNALS:
    void changed();

private:
    Appearance();
    void apply();

    Choice m_choice = System;
    bool m_systemIsDark = false;
    const Theme *m_theme = nullptr;
};

inline const Theme &currentTheme() {
    return Appearance::instance().theme();
}

/// Users' text for the places where Qt would read markup or a mnemonic.
QString plainTip(const QString &text);
QString plainMenuText(const QString &text);

} // namespace attention
