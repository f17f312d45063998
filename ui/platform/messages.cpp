#include "ui/platform/messages.h"

#include <QAccessible>
#include <QLabel>
#include <QPointer>
#include <QRegularExpression>
#include <QTimer>

namespace attention {

QLabel *plainLabel(const char *kind) {
    auto *label = new QLabel;
    label->setProperty("kind", kind);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

QString withoutMnemonic(QString text) {
    static const QRegularExpression mark(R"(\(&\w\)|&(.))");
    return text.replace(mark, "\\1");
}

void announce(QWidget *window, const QString &text) {
    constexpr int margin = 12, shownMs = 6000;
    while (window->parentWidget())
        window = window->parentWidget();
    static QPointer<QLabel> line;
    delete line;
    line = plainLabel("warning");
    line->setParent(window);
    line->setObjectName("saved");
    line->setAttribute(Qt::WA_TransparentForMouseEvents);
    line->setWordWrap(false);
    const int room = window->width() - 2 * margin;
    line->setText(line->fontMetrics().elidedText(text, Qt::ElideMiddle, 3 * room));
    line->adjustSize();
    if (line->width() > room) {
        line->setWordWrap(true);
        line->resize(room, line->heightForWidth(room));
    }
    line->move(window->rect().bottomRight() - line->rect().bottomRight() - QPoint(margin, margin));
    if (window->height() > window->width()) // Upright, the sliders are at the bottom.
        line->move(line->x(), 5 * margin);
    line->show();
    QAccessibleEvent alert(line, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
    QTimer::singleShot(shownMs, line.data(), &QObject::deleteLater);
}

void finishTyping(const QWidget &window) {
    if (QWidget *typing = window.focusWidget()) {
        typing->clearFocus();
        typing->setFocus();
    }
}

} // namespace attention
