#include "ui/presenter/hand_in.h"

#include "core/base/error.h"
#include "core/io/files/files.h"
#include "core/io/homework/marking.h"
#include "ui/platform/dialogs.h"
#include "ui/platform/messages.h"
#include "ui/platform/saving.h"
#include "ui/state/challenge_player.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>
#include <QVBoxLayout>

namespace attention {
namespace {

// Empty if the student declines.
Task<QString> askName(QWidget *parent, Tally progress) {
    auto *dialog = new QDialog(parent);
    dialog->setWindowTitle(tr("Save Answers"));
    QLabel *label = plainLabel();
    label->setText(tr("%1. Type your name as your lecturer knows it, and hand in the file.")
                       .arg(progress.text()));
    auto *name = new QLineEdit(QSettings().value("studentName").toString());
    name->setAccessibleName(tr("Your name"));
    name->setPlaceholderText(tr("Your name"));
    name->setMaxLength(Answers::longestName);
    name->selectAll();
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    const auto followName = [=] {
        buttons->button(QDialogButtonBox::Save)->setEnabled(!name->text().trimmed().isEmpty());
    };
    followName();
    QObject::connect(name, &QLineEdit::textChanged, dialog, followName);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto *column = new QVBoxLayout(dialog);
    column->addWidget(label);
    column->addWidget(name);
    column->addWidget(buttons);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    buttons->button(QDialogButtonBox::Save)->setDefault(true);
    name->setFocus();
    const bool accepted = co_await showModal(dialog);
    co_return accepted ? name->text().simplified() : QString();
}

// With the name, so that a class's files can lie in one folder.
QString fileNameFor(QString name) {
    static const QRegularExpression others(R"([^\p{L}\p{M}\p{N}]+)");
    return tr("answers") + '-' + name.replace(others, "-").left(50);
}

} // namespace

QString Tally::text() const {
    return tr("%1 of %2 solved").arg(solved).arg(total);
}

Tally progressIn(const Scene &saved) {
    Tally progress;
    for (const Assignment &each : assignmentsOf(saved)) {
        ++progress.total;
        failureOf(
            [&] { progress.solved += int(each.challenge->isSolvedBy(keptAttempt(each.id))); });
    }
    return progress;
}

Task<> saveAnswers(QWidget *parent, Scene saved) {
    finishTyping(*parent);
    const Tally progress = progressIn(saved);
    if (progress.total == 0) {
        announce(parent, tr("This lesson has no challenge that can be answered."));
        co_return;
    }
    Answers answers;
    answers.name = co_await askName(parent, progress);
    if (answers.name.isEmpty())
        co_return;
    QSettings().setValue("studentName", answers.name);
    answers.lesson = (saved.lesson.title.isEmpty() ? saved.title : saved.lesson.title).left(200);
    for (const Assignment &each : assignmentsOf(saved))
        answers.attempts.insert(each.id, keptAttempt(each.id));
    const QString path =
        co_await askSavePath(parent, tr("Save Answers"), fileNameFor(answers.name), "json");
    if (!path.isEmpty())
        exportAtOnce(parent, path, [&] { writeFile(path, serialiseAnswers(answers)); });
}

} // namespace attention
