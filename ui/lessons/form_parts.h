#pragma once

#include <QBoxLayout>
#include <QTextLayout>
#include <QToolButton>
#include <QtMath>

#include <functional>

namespace attention {

/// With the fonts that `text` falls back on: Chinese is taller than the font itself says.
inline int lineHeightOf(const QString &text, const QFont &font) {
    QTextLayout layout(text, font);
    layout.beginLayout();
    QTextLine line = layout.createLine();
    line.setLeadingIncluded(true);
    layout.endLayout();
    return qCeil(line.height());
}

/// A button that looks like a link. `name` says in full what it does.
inline QToolButton *addLink(QBoxLayout &layout, const QString &text, const QString &name,
                            const std::function<void()> &press) {
    auto *button = new QToolButton;
    button->setText(text);
    button->setAccessibleName(name);
    button->setToolTip(name);
    button->setProperty("kind", "link");
    QObject::connect(button, &QToolButton::clicked, button, press);
    layout.addWidget(button);
    return button;
}

} // namespace attention
