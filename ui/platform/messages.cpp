#include "ui/platform/messages.h"

#include "core/base/error.h"
#include "ui/state/job.h"

#include <QAccessible>
#include <QLabel>
#include <QProgressDialog>
#include <QTimer>

namespace attention {

QLabel *plainLabel(const char *kind) {
    auto *label = new QLabel;
    label->setProperty("kind", kind);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

void announce(QWidget *window, const QString &text) {
    constexpr int margin = 12, shownMs = 6000;
    while (window->parentWidget())
        window = window->parentWidget();
    delete window->findChild<QLabel *>("saved", Qt::FindDirectChildrenOnly);
    QLabel *line = plainLabel("warning");
    line->setParent(window);
    line->setObjectName("saved");
    line->setAttribute(Qt::WA_TransparentForMouseEvents);
    line->setWordWrap(false);
    line->setText(
        line->fontMetrics().elidedText(text, Qt::ElideMiddle, window->width() - 6 * margin));
    line->adjustSize();
    line->move(window->rect().bottomRight() - line->rect().bottomRight() - QPoint(margin, margin));
    line->show();
    QAccessibleEvent alert(line, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
    QTimer::singleShot(shownMs, line, &QObject::deleteLater);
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

void runAside(QWidget &window, const QString &doing, const std::function<void()> &work) {
    constexpr int patienceMs = 400;
    QEventLoop loop;
    QTimer::singleShot(patienceMs, &loop, [&] {
        auto *bar = new QProgressDialog(doing, {}, 0, 0, &window);
        bar->setWindowTitle(tr("Attention Table"));
        QObject::connect(&loop, &QObject::destroyed, bar, &QObject::deleteLater);
        bar->show();
    });
    QString failure;
    Job job;
    job.start([&](const Job::Link &) {
        return [&, cause = failureOf(work)] {
            failure = cause;
            loop.quit();
        };
    });
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    job.wait(); // The loop also ends when the application does.
    if (!failure.isEmpty())
        throw Error(failure);
}

bool attempt(QWidget *parent, const QString &failure, const std::function<void()> &work) {
    const QString cause = failureOf(work);
    if (!cause.isEmpty())
        ask(parent, failure, cause, QMessageBox::Ok, QMessageBox::Ok);
    return cause.isEmpty();
}

} // namespace attention
