#pragma once

#include "ui/state/lesson_author.h"

#include <QScrollArea>

class QBoxLayout;
class QComboBox;
class QLabel;
class QListWidget;
class QPlainTextEdit;
class QToolButton;
class QVBoxLayout;

namespace attention {

/// One step's words, figure, hidden regions and changes. Every edit goes straight to the lesson.
class StepForm : public QScrollArea {
    Q_OBJECT
public:
    explicit StepForm(LessonAuthor &author, QWidget *parent = nullptr);

    /// -1 for none.
    void showStep(int index, const QString &problems);
    /// The address of the selected cell, which Insert writes as a placeholder; or empty.
    void setSelectedCell(const QString &address);
    void focusTitle();
    /// Tall enough for every field.
    QSize sizeHint() const override { return widget()->minimumSizeHint(); }

Q_SIGNALS:
    void updateRequested();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Words {
        QPlainTextEdit *field;
        QString Step::*text;
    };
    using Removal = std::function<void(Step &)>;

    /// Returns the line of the field's label.
    QBoxLayout &addWords(const QString &name, const QString &hint, QString Step::*text, int lines);
    void addParts();
    void addInserts(QBoxLayout &row);
    void addFigure();
    QBoxLayout &addRow(QLabel *label);
    QToolButton *addLink(QBoxLayout &layout, const QString &text,
                         const std::function<void()> &press);
    void offerNames();
    void insert(const QString &placeholder);
    void listParts(const Step &step);
    void applyTicks();

    LessonAuthor &m_author;
    int m_index = -1;
    QVBoxLayout *m_column;
    QLabel *m_problems;
    QList<Words> m_words;
    QPlainTextEdit *m_lastField = nullptr;
    QString m_selectedCell;
    QToolButton *m_insert = nullptr;
    QComboBox *m_figure = nullptr;
    QListWidget *m_parts = nullptr;
    QList<Removal> m_removals; ///< one for each row of m_parts
};

} // namespace attention
