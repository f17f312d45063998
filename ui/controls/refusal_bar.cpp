#include "ui/controls/refusal_bar.h"

#include "core/base/error.h"
#include "ui/platform/messages.h"

#include <QLabel>
#include <QTimer>

namespace attention {

void showRefusals(Document &document, QWidget &canvas, const std::function<bool()> &wanted) {
    QLabel *bar = plainLabel("warning");
    bar->setParent(&canvas);
    bar->setObjectName("refusal");
    bar->hide();
    auto *timer = new QTimer(bar);
    timer->setSingleShot(true);
    QObject::connect(timer, &QTimer::timeout, bar, &QWidget::hide);
    QObject::connect(&document, &Document::sceneChanged, bar, &QWidget::hide);
    QObject::connect(&document, &Document::refused, bar, [=](const QString &message) {
        if (wanted && !wanted())
            return;
        const int width = bar->parentWidget()->width();
        bar->setText(tr("Not changed: %1").arg(message));
        const int height = bar->heightForWidth(width);
        bar->setGeometry(0, bar->parentWidget()->height() - height, width, height);
        bar->show();
        timer->start(8000);
    });
}

} // namespace attention
