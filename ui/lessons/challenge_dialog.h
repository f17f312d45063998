#pragma once

#include "core/teach/view.h"
#include "ui/state/job.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QTableWidget;
class QTreeWidget;

namespace attention {

class NumberField;

/// Sets a challenge that starts from the numbers on show. The lecturer gives targets and never a
/// solution, which could reach the students; a search says whether there is one.
class ChallengeDialog : public QDialog {
    Q_OBJECT
public:
    /// `shown` has one step, as from sceneAtStep, whose challenge is edited if it has one.
    ChallengeDialog(Scene shown, const View &view, QWidget *parent);

    /// Sound, once the dialog is accepted.
    Challenge challenge() const;

private:
    void listTasks(const View &view);
    void listInputs();
    QWidget *makeGoalForm();
    NumberField *makeField(const QString &name, double Challenge::*value);
    void showTargets();
    void readTargets();
    void readMovable();
    void check();

    Scene m_shown;
    Challenge m_challenge;
    QComboBox *m_task;
    QTableWidget *m_targets;
    QTreeWidget *m_inputs;
    QWidget *m_goalForm = nullptr;
    QLabel *m_verdict;
    QPushButton *m_accept = nullptr;
    Job m_search;
};

} // namespace attention
