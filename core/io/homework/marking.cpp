#include "core/io/homework/marking.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/io/files/parse_file.h"
#include "core/io/tables/table_text.h"
#include "core/lesson/lesson_play.h"
#include "core/teach/frame.h"

#include <QDirIterator>
#include <QSet>

#include <map>

namespace attention {
namespace {

// Each file once, with the name by which the sheet knows it: its path within the folder, since a
// course's site often gives each student a folder of their own.
QMap<QString, QString> filesIn(const QStringList &paths) {
    QMap<QString, QString> files;
    QSet<QString> seen;
    const auto add = [&](const QFileInfo &file, const QString &name) {
        const QString place = file.exists() ? file.canonicalFilePath() : file.filePath();
        if (!seen.contains(place))
            files.insert(file.filePath(), name);
        seen << place;
        if (files.size() > MarkSheet::mostFiles)
            throw Error(tr("at most %1 files can be marked at once").arg(MarkSheet::mostFiles));
    };
    for (const QString &path : paths) {
        if (const QFileInfo given(path); !given.isDir()) {
            add(given, given.fileName());
            continue;
        }
        for (QDirIterator all(path, QDir::Files, QDirIterator::Subdirectories); all.hasNext();) {
            const QFileInfo file = all.nextFileInfo();
            add(file, QDir(path).relativeFilePath(file.absoluteFilePath()));
        }
    }
    return files;
}

QString comparable(const QString &name) {
    return name.simplified().normalized(QString::NormalizationForm_D).toCaseFolded();
}

} // namespace

QList<Assignment> assignmentsOf(const Scene &saved) {
    QList<Assignment> assignments;
    for (int step = 0; step < saved.lesson.steps.size(); ++step)
        if (saved.lesson.steps[step].challenge)
            if (const auto posed = PosedChallenge::of(sceneAtStep(saved, step)))
                assignments.append({step, challengeId(*posed), posed});
    return assignments;
}

MarkSheet::MarkSheet(const Scene &saved) : m_assignments(assignmentsOf(saved)) {
    for (int step = 0; step < saved.lesson.steps.size(); ++step) {
        if (saved.lesson.steps[step].challenge)
            within(tr("step %1").arg(step + 1),
                   [&] { PosedChallenge(sceneAtStep(saved, step)).requireUnsolved(); });
    }
    if (m_assignments.isEmpty())
        throw Error(tr("the lesson has no challenges"));
}

void MarkSheet::addFiles(const QStringList &paths) {
    const QMap<QString, QString> files = filesIn(paths);
    for (auto file = files.begin(); file != files.end(); ++file) {
        Answers answers;
        QString cause = failureOf([&] {
            answers = readAnswersFile(file.key());
            add(answers, *file);
        });
        if (const QString place = file.key() + ": "; cause.startsWith(place))
            cause.remove(0, place.size());
        if (!cause.isEmpty()) {
            m_problems << oneLine(file.key() + ": " + cause);
            m_unmarked << Student{oneLine(answers.name), oneLine(*file), {}, {oneLine(cause)}};
        }
        if (!answers.name.isEmpty())
            m_files << file.key();
    }
}

void MarkSheet::add(const Answers &answers, const QString &file) {
    Student student{oneLine(answers.name), oneLine(file)};
    bool knowsAny = false;
    for (const Assignment &each : std::as_const(m_assignments)) {
        const bool isKnown = answers.attempts.contains(each.id);
        knowsAny = knowsAny || isKnown;
        bool isSolved = false;
        const auto judge = [&] {
            isSolved = each.challenge->isSolvedBy(answers.attempts[each.id]);
        };
        const QString remark =
            isKnown ? failureOf(judge) : tr("their lesson lacked it, or had other numbers");
        if (!remark.isEmpty())
            student.remarks << tr("step %1").arg(each.step + 1) + ": " + remark;
        student.solved << isSolved;
    }
    if (!knowsAny)
        throw Error(tr("%1 answered another lesson, or this one with other numbers: %2")
                        .arg(quotedName(answers.name), quotedName(answers.lesson)));
    m_students << student;
}

QStringList MarkSheet::headings() const {
    QStringList headings{tr("Name")};
    for (const Assignment &each : m_assignments) {
        const Scene &start = each.challenge->start();
        const Frame frame(std::make_shared<Snapshot>(start), viewOfStep(start, 0));
        const QString title = oneLine(frame.fill(each.challenge->step().title));
        headings << tr("Step %1").arg(each.step + 1) + (title.isEmpty() ? "" : ": ") + title;
    }
    return headings << tr("Solved") << tr("File") << tr("Remarks");
}

QList<QStringList> MarkSheet::rows() const {
    std::map<QString, QList<const Student *>> byName;
    for (const Student &student : m_students)
        byName[comparable(student.name)] << &student;
    QList<QStringList> rows;
    for (const auto &[name, namesakes] : byName)
        for (const Student *student : namesakes) {
            QStringList row{student->name}, remarks = student->remarks;
            for (const bool isSolved : student->solved)
                row << QString::number(int(isSolved));
            if (namesakes.size() > 1)
                remarks.prepend(trn("%n {file has|files have} this name", namesakes.size()));
            rows << (row << QString::number(student->solved.count(true)) << student->file
                         << remarks.join("; "));
        }
    return rows;
}

QByteArray MarkSheet::csv() const {
    QByteArray text;
    const auto addLine = [&](QStringList cells, qsizetype numbers) {
        for (qsizetype column = 0; column < cells.size(); ++column)
            if ((column == 0 || column > numbers) && !cells[column].isEmpty())
                cells[column] = csvName(cells[column]);
        text += cells.join(',').toUtf8() + '\n';
    };
    addLine(headings(), 0);
    for (const QStringList &row : rows())
        addLine(row, m_assignments.size() + 1);
    for (const Student &student : m_unmarked)
        addLine(QStringList(student.name) + QStringList(m_assignments.size() + 1, QString()) +
                    QStringList{student.file, tr("not marked: %1").arg(student.remarks.first())},
                0);
    return text;
}

} // namespace attention
