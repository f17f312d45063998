#pragma once

#include "core/io/homework/answers_file.h"

namespace attention {

/// A challenge as part of its lesson.
struct Assignment {
    int step = 0;
    QString id;
    std::shared_ptr<const PosedChallenge> challenge;
};
/// The lesson's sound challenges, in its order.
QList<Assignment> assignmentsOf(const Scene &saved);

/// Works out from each student's values which challenges they solve.
class MarkSheet {
public:
    static constexpr int mostFiles = 10000;

    /// Throws an Error if the lesson has no challenge, or one that needs attention.
    explicit MarkSheet(const Scene &saved);

    /// Files, and folders with all that is in them. What cannot be marked goes to `problems`.
    /// Throws an Error, before it reads any, if there are too many.
    void addFiles(const QStringList &paths);
    /// Throws an Error if the answers are to another lesson.
    void add(const Answers &answers, const QString &file);

    /// The name, each challenge, the total, the file and remarks.
    QStringList headings() const;
    /// One for each file that was marked, in the order of the names.
    QList<QStringList> rows() const;
    /// A line for each file that was not.
    const QStringList &problems() const { return m_problems; }
    /// Those that held anybody's answers.
    const QStringList &files() const { return m_files; }
    /// UTF-8, in which a spreadsheet takes no name for a formula. The files that were not marked
    /// come last, with no marks, so that whoever handed one in is not overlooked.
    QByteArray csv() const;

private:
    struct Student {
        QString name, file;
        QList<bool> solved;
        QStringList remarks;
    };

    QList<Assignment> m_assignments;
    QList<Student> m_students;
    QList<Student> m_unmarked;
    QStringList m_problems, m_files;
};

} // namespace attention
