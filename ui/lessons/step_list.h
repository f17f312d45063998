#pragma once

#include "core/lesson/lesson_play.h"
#include "ui/render/paint/picture.h"
#include "ui/state/document.h"

#include <QListWidget>

namespace attention {

/// A lesson's steps with thumbnails. Those that need attention are marked.
class StepList : public QListWidget {
    Q_OBJECT
public:
    explicit StepList(Document &document, QWidget *parent = nullptr);

    /// Reads the document again. The current row stays, without a signal.
    void refresh();
    QSize sizeHint() const override { return {200, 96}; }
    bool listsSameSteps() const { return m_listed.lesson == m_document.scene().lesson; }
    /// Why the step needs attention, a reason on each line; or empty.
    QString problemsOf(int step) const { return m_problems.value(step); }
    /// Composed on another thread when first asked for. Until then, an earlier one or none.
    QPixmap thumbnail(int step);
    bool isDrawing() const { return m_drawing.isBusy(); }

Q_SIGNALS:
    /// The user dragged a step to another place.
    void stepMoved(int from, int to);
    /// Some are found only after a search.
    void problemsFound();

protected:
    void resizeEvent(QResizeEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    void addProblems(const QList<LessonProblem> &problems);
    void keepThumbnail(int step, const std::optional<Picture> &slide);

    Document &m_document;
    Scene m_listed;
    QHash<int, QString> m_problems;
    QHash<int, QPixmap> m_thumbnails;
    QSet<int> m_current; ///< the steps whose thumbnails are up to date
    bool m_isPressed = false;
    Job m_drawing;
    Job m_solving;
};

} // namespace attention
