#pragma once

#include <QBoxLayout>
#include <QToolButton>

#include <functional>

namespace attention {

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
