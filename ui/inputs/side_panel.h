#pragma once

#include "ui/state/view_state.h"

#include <QTabWidget>

namespace attention {

/// The controls of a document: its people, its weight matrices and its options, each on a tab.
class SidePanel : public QTabWidget {
    Q_OBJECT
public:
    SidePanel(Document &document, ViewState &view, QWidget *parent = nullptr);

    QSize sizeHint() const override;

protected:
    void showEvent(QShowEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
};

} // namespace attention
