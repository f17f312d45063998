#include "ui/controls/number_field.h"

#include "core/base/error.h"
#include "core/base/number_format.h"
#include "ui/controls/metrics.h"

#include <QKeyEvent>
#include <QTimer>

namespace attention {

NumberField::NumberField(QWidget *parent) : QLineEdit(parent) {
    setProperty("kind", "number");
    setAlignment(Qt::AlignCenter);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

QSize NumberField::sizeHint() const {
    return {scaled(*this, 58), controlHeight(*this)};
}

void NumberField::showValue(double value) {
    if (std::exchange(m_value, value) != value)
        showText();
}

void NumberField::showText() {
    const double value = m_value.value_or(0);
    setText(formatShown(value, roundShown(value, 2) == roundShown(value, 3) ? 2 : 3));
    setCursorPosition(0);
}

void NumberField::finish(bool keep) {
    const QString typed = text();
    const bool changed = keep && isModified();
    showText();
    try {
        if (changed)
            Q_EMIT entered(parseTyped(typed));
    } catch (const Error &error) {
        Q_EMIT refused(error.message());
    }
    Q_EMIT finished();
}

bool NumberField::event(QEvent *event) {
    // With nothing typed, Undo and Redo are the document's.
    if (event->type() == QEvent::ShortcutOverride && !isModified()) {
        const auto *key = static_cast<QKeyEvent *>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))
            return false;
    }
    return QLineEdit::event(event);
}

void NumberField::keyPressEvent(QKeyEvent *event) {
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter || (key == Qt::Key_Escape && isModified())) {
        finish(key != Qt::Key_Escape);
        selectAll();
        return;
    }
    if (key == Qt::Key_Escape)
        Q_EMIT finished();
    QLineEdit::keyPressEvent(event);
}

void NumberField::focusInEvent(QFocusEvent *event) {
    QLineEdit::focusInEvent(event);
    if (event->reason() == Qt::MouseFocusReason) // After the click, which would place the cursor.
        QTimer::singleShot(0, this, &QLineEdit::selectAll);
}

void NumberField::focusOutEvent(QFocusEvent *event) {
    QLineEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason)
        finish(!m_needsEnter);
}

} // namespace attention
