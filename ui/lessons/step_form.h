#pragma once

#include "ui/state/lesson_author.h"

#include <QScrollArea>

class QCheckBox;
class QComboBox;
class QGridLayout;
class QLabel;
class QToolButton;

namespace attention {

class HideButton;
class PictureRow;
class StepParts;
class WordsField;

/// One step's words, its figure or card, and what it hides and changes. Every edit goes straight to
/// the lesson.
class StepForm : public QScrollArea {
    Q_OBJECT
public:
    explicit StepForm(LessonAuthor &author, QWidget *parent = nullptr);

    /// -1 for none.
    void showStep(int index, const QString &problems);
    /// The address of the selected cell, which Insert writes as a placeholder; or empty.
    void setSelectedCell(const QString &address);
    void focusTitle() { focusWords(&Step::title); }
    void focusWords(QString Step::*text);
    HideButton &hideButton() const { return *m_hide; }
    /// Tall enough for every field, and taller if the window has room to spare.
    QSize sizeHint() const override;

Q_SIGNALS:
    void updateRequested();
    void challengeRequested();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Words {
        WordsField *field;
        QString Step::*text;
    };
    /// A control, its label, and the steps that have it.
    struct Row {
        QWidget *label, *control;
        std::function<bool(const Step &)> applies;
    };

    /// Without a name it spans the label's column too.
    void addRow(const QString &name, QWidget *control,
                const std::function<bool(const Step &)> &applies = {});
    void addWords(const QString &name, const QString &hint, QString Step::*text, int lines,
                  const std::function<bool(const Step &)> &applies = {});
    WordsField &fieldOf(QString Step::*text) const;
    void addFigure();
    void addCard();
    void addChallenge();
    void addInserts();
    void addParts();
    void offerNames();
    WordsField &fieldForInsert();
    void showFigures(const Step &step);
    void showProblems(const QString &problems);

    LessonAuthor &m_author;
    int m_index = -1;
    QGridLayout *m_grid;
    QLabel *m_problems;
    QList<Words> m_words;
    QList<Row> m_rows;
    WordsField *m_lastField = nullptr;
    QString m_selectedCell;
    QToolButton *m_insert = nullptr, *m_update = nullptr, *m_remove = nullptr;
    QComboBox *m_figure = nullptr;
    QCheckBox *m_revealsPoints = nullptr;
    PictureRow *m_picture;
    HideButton *m_hide;
    StepParts *m_parts;
};

} // namespace attention
