#pragma once

#include <QDialog>

namespace attention {

/// The built-in scenes as cards. A click on one accepts the dialog.
class ExampleGallery : public QDialog {
    Q_OBJECT
public:
    explicit ExampleGallery(QWidget *parent);

    /// The example's name, once accepted.
    const QString &chosen() const { return m_chosen; }

private:
    QString m_chosen;
};

} // namespace attention
