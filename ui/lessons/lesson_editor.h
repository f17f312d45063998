#pragma once

#include "ui/state/lesson_author.h"

#include <QWidget>

class QLineEdit;
class QToolButton;

namespace attention {

class StepForm;
class StepList;

/// The Lesson tab: the title, the steps, buttons to rearrange them, and the current step's form.
class LessonEditor : public QWidget {
    Q_OBJECT
public:
    explicit LessonEditor(LessonAuthor &author, QWidget *parent = nullptr);

    /// -1 for none.
    int currentStep() const;
    /// Without a signal.
    void setCurrentStep(int step);
    /// Until a step is chosen or set again. The list keeps its place, where new steps go.
    void closeForm();
    StepForm &form() const { return *m_form; }
    void focusTitle();
    void focusSteps();

Q_SIGNALS:
    void addRequested();
    /// For a step with no figure.
    void cardRequested();
    /// Another step became the current one.
    void stepChosen(int step);
    /// The user asked to see the step.
    void stepOpened(int step);

protected:
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    QLayout *layOutTitle();
    void refresh();
    void showCurrent();
    void choose(int step);
    void move(int from, int to);

    LessonAuthor &m_author;
    QLineEdit *m_title;
    StepList *m_list;
    StepForm *m_form;
    bool m_formIsClosed = false;
    QToolButton *m_up = nullptr, *m_down = nullptr, *m_duplicate = nullptr, *m_delete = nullptr;
};

} // namespace attention
