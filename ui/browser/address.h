#pragma once

#include "core/scene/scene.h"

namespace attention {

class MainWindow;

/// What a page's address asks for, as in "#example=dinner&step=3". A query counts the same way.
struct Address {
    QString example;
    QString scene; ///< packed
    QString step;  ///< from 1
    QString page;  ///< a figure's name

    static Address parse(const QString &url);
    /// Without the "#".
    QString fragment() const;
    /// The scene that it names; else the one `carried` in the page; else the first example. Throws
    /// an Error that names the part at fault.
    Scene load(const QByteArray &carried) const;
    /// Goes to the step or page. Throws an Error if the window's scene has none such.
    void show(MainWindow &window) const;
};

} // namespace attention
