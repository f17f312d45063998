#include "ui/lessons/lesson_questions.h"

#include "core/base/error.h"
#include "core/base/messages.h"

#include <QPushButton>
#include <QRegularExpression>

namespace attention {
namespace {

// The first cause in each of the first few steps, and then the numbers of the others.
QString describe(const QList<LessonProblem> &problems) {
    constexpr int mostExplained = 4, mostListed = 30, longestCause = 160;
    QStringList lines, others;
    int last = -1;
    for (const LessonProblem &problem : problems) {
        if (std::exchange(last, problem.step) == problem.step)
            continue;
        const QString number = QString::number(problem.step + 1);
        const QString cause = oneLine(briefly(problem));
        if (lines.size() < mostExplained)
            lines << tr("Step %1, %2")
                         .arg(number, cause.size() > longestCause ? cause.first(longestCause) + u'…'
                                                                  : cause);
        else
            others << number;
    }
    if (others.size() > mostListed)
        others = others.first(mostListed) << "…";
    if (!others.isEmpty())
        lines << tr("Also: %1").arg(joinList(others));
    return lines.join('\n');
}

Task<QMessageBox::StandardButton> choose(QWidget *parent, const QString &text, const QString &yes,
                                         const QString &no, QMessageBox::StandardButton safest) {
    QMessageBox *box =
        messageBox(parent, text, QMessageBox::Yes | QMessageBox::No | QMessageBox::Cancel, safest);
    box->button(QMessageBox::Yes)->setText(yes);
    box->button(QMessageBox::No)->setText(no);
    return answerTo(box);
}

} // namespace

QString briefly(const LessonProblem &problem) {
    static const QRegularExpression removed(R"(#removed:.*[\]}]: (.*))");
    static const QRegularExpression formula(R"(^(\w+): \$.*\$: [^:]*: (\\.*))");
    if (const QRegularExpressionMatch found = removed.match(problem.message); found.hasMatch())
        return tr("%1, but this step still uses the name").arg(found.captured(1));
    return QString(problem.message).replace(formula, R"(\1: \2)");
}

Task<QMessageBox::StandardButton>
askAboutProblems(QWidget *parent, const QList<LessonProblem> &problems, const QString &anyway) {
    return choose(parent,
                  tr("Some steps of the lesson need attention.") + "\n\n" + describe(problems),
                  anyway, tr("Edit the steps"), QMessageBox::No);
}

Task<QMessageBox::StandardButton> askAboutUnkept(QWidget *parent, std::optional<int> step) {
    return choose(
        parent,
        step ? tr("What is on the screen differs from step %1. Make it part of that step?")
                   .arg(*step + 1)
             : tr("What is on the screen differs from the scene. Make it part of the scene?"),
        tr("Keep it"), tr("Drop it"), QMessageBox::Yes);
}

} // namespace attention
