#pragma once

#include "ui/state/lesson_author.h"

#include <QListWidget>

namespace attention {

/// All that a step hides, selects and changes, a line for each.
class StepParts : public QListWidget {
    Q_OBJECT
public:
    explicit StepParts(LessonAuthor &author, QWidget *parent = nullptr);

    void showStep(int index);
    /// Takes the chosen line out of the step.
    void removeCurrent();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    using Removal = std::function<void(Step &)>;

    QListWidgetItem *add(const QString &text, const Removal &removal);
    void listChanges(const Step &step);
    void applyTicks();
    void fitHeight();

    LessonAuthor &m_author;
    int m_index = -1;
    QList<Removal> m_removals; ///< one for each line
};

} // namespace attention
