#pragma once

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
    bool listsSameSteps() const { return m_listed.lesson == m_document.scene().lesson; }
    /// Why the step needs attention, a reason on each line; or empty.
    QString problemsOf(int step) const { return m_problems.value(step); }
    /// Drawn when first asked for.
    QPixmap thumbnail(int step);

Q_SIGNALS:
    /// The user dragged a step to another place.
    void stepMoved(int from, int to);

private:
    Document &m_document;
    Scene m_listed;
    QHash<int, QString> m_problems;
    QHash<int, QPixmap> m_thumbnails;
};

} // namespace attention
