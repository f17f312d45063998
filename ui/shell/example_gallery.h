#pragma once

#include "ui/state/job.h"

#include <QDialog>

namespace attention {

class ExampleCard;
struct Scene;

/// The built-in scenes as cards, in the order of the course. A click on one accepts the dialog.
class ExampleGallery : public QDialog {
    Q_OBJECT
public:
    /// If `open` is an example, its card and the next are marked.
    ExampleGallery(const Scene &open, QWidget *parent);

    /// The example's name, once accepted.
    const QString &chosen() const { return m_chosen; }

private:
    QWidget *layOutCourse(int room);
    ExampleCard *cardOf(const QString &name) const;
    /// One after another, while the dialog is already in use.
    void loadPreviews(qsizetype first);

    QList<ExampleCard *> m_cards;
    QString m_chosen;
    Job m_loading;
};

} // namespace attention
