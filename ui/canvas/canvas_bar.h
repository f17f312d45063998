#pragma once

#include "ui/controls/appearance.h"

#include <QPainter>
#include <QWidget>

namespace attention {

/// A strip of controls that looks like a part of the figure beside it.
class CanvasBar : public QWidget {
public:
    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent *) override {
        QPainter(this).fillRect(rect(), QColor(currentTheme().background));
    }
};

} // namespace attention
