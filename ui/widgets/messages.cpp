#include "ui/widgets/messages.h"

#include "core/error.h"

#include <QLabel>

namespace attention {

QLabel *plainLabel(const char *kind) {
    auto *label = new QLabel;
    label->setProperty("kind", kind);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

void finishTyping(const QWidget &window) {
    if (QWidget *typing = window.focusWidget()) {
        typing->clearFocus();
        typing->setFocus();
    }
}

QMessageBox::StandardButton ask(QWidget *parent, const QString &question, const QString &detail,
                                QMessageBox::StandardButtons buttons,
                                QMessageBox::StandardButton safest) {
    QMessageBox box(QMessageBox::Warning, tr("Attention Table"), {}, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(question + "\n\n" + detail);
    box.setDefaultButton(safest);
    return QMessageBox::StandardButton(box.exec());
}

bool attempt(QWidget *parent, const QString &failure, const std::function<void()> &work) {
    try {
        work();
        return true;
    } catch (const Error &error) {
        ask(parent, failure, error.message(), QMessageBox::Ok, QMessageBox::Ok);
        return false;
    }
}

} // namespace attention
