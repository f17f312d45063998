#include "ui/export/figure_transfer.h"

#include "core/base/error.h"
#include "core/io/files/files.h"
#include "ui/platform/dialogs.h"
#include "ui/platform/page.h"
#include "ui/render/export/pages.h"
#include "ui/render/export/png_writer.h"

#include <QApplication>
#include <QClipboard>
#include <QDrag>
#include <QMimeData>
#include <QMouseEvent>
#include <QTemporaryDir>
#ifdef QT_PRINTSUPPORT_LIB
#include <QPrinter>
#endif

namespace attention {
namespace {

std::unique_ptr<QMimeData> figureData(const Frame &frame, const ExportOptions &options) {
    const QImage image = renderImage(exportPicture(frame, options), options);
    auto data = std::make_unique<QMimeData>();
    if (!inBrowser) { // A browser's clipboard takes one picture.
        data->setData("image/png", encodePng(image));
        data->setData("image/svg+xml", encodeFigure(PictureFormat::Svg, frame, options));
    }
    data->setImageData(image); // For the system's own bitmap formats.
    return data;
}

class DragWatcher : public QObject {
public:
    DragWatcher(QWidget *widget, Qt::KeyboardModifiers keys, std::function<void(QPointF)> start)
        : QObject(widget), m_keys(keys), m_start(std::move(start)) {
        widget->installEventFilter(this);
    }

    bool eventFilter(QObject *, QEvent *event) override {
        if (event->type() == QEvent::MouseButtonRelease)
            return std::exchange(m_press, std::nullopt).has_value();
        if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseMove)
            return false;
        const auto *mouse = static_cast<QMouseEvent *>(event);
        if (event->type() == QEvent::MouseButtonPress) {
            const bool ours = mouse->button() == Qt::LeftButton && mouse->modifiers() == m_keys;
            m_press = ours ? std::optional(mouse->position()) : std::nullopt;
            return ours;
        }
        if (!m_press || mouse->buttons() != Qt::LeftButton)
            return false;
        if ((mouse->position() - *m_press).manhattanLength() >= QApplication::startDragDistance())
            m_start(*std::exchange(m_press, std::nullopt));
        return true;
    }

private:
    Qt::KeyboardModifiers m_keys;
    std::function<void(QPointF)> m_start;
    std::optional<QPointF> m_press;
};

} // namespace

bool canCopyFigures() {
    return !inBrowser || page::call("copiesPictures").toBool();
}

void copyFigure(QWidget *parent, const Frame &frame, const ExportOptions &options) {
    attempt(parent, tr("The figure could not be copied."),
            [&] { QApplication::clipboard()->setMimeData(figureData(frame, options).release()); });
}

std::unique_ptr<QMimeData> draggedFigure(const Frame &frame, const ExportOptions &options) {
    // The receiver may read the file long after the drop, so each stays until the program ends.
    static std::list<QTemporaryDir> folders;
    const QTemporaryDir &folder = folders.emplace_back();
    if (!folder.isValid())
        throw Error(tr("%1: cannot be written: %2").arg(QDir::tempPath(), folder.errorString()));
    auto data = figureData(frame, options);
    const QString path = folder.filePath(fileNameOf(frame.scene(), frame.view()) + ".png");
    writeFile(path, data->data("image/png"));
    data->setUrls({QUrl::fromLocalFile(path)});
    return data;
}

void dragFigure(QWidget *source, const Frame &frame, const ExportOptions &options) {
    attempt(source, tr("The figure could not be dragged."), [&] {
        auto data = draggedFigure(frame, options);
        auto *drag = new QDrag(source);
        drag->setPixmap(QPixmap::fromImage(data->imageData().value<QImage>().scaled(
            240, 240, Qt::KeepAspectRatio, Qt::SmoothTransformation)));
        drag->setMimeData(data.release());
        dragCopy(*drag);
    });
}

void onDragOut(QWidget *widget, Qt::KeyboardModifiers keys, std::function<void(QPointF)> start) {
    if (!inBrowser)
        new DragWatcher(widget, keys, std::move(start));
}

#ifdef QT_PRINTSUPPORT_LIB
void printFigure(QPrinter &printer, const Frame &frame) {
    const ExportOptions options{{printer.width(), printer.height()}, Theme::Print};
    QPainter painter;
    paintPage(painter, printer, exportPicture(frame, options), 0);
}

void chooseAndPrint(QWidget *parent, const Frame &frame) {
    QPrinter printer(QPrinter::HighResolution);
    printer.setPageOrientation(QPageLayout::Landscape);
    attempt(parent, tr("The figure could not be printed."), [&] {
#ifdef Q_OS_WIN // Its dialog would close at once, without a word.
        if (printer.outputFormat() != QPrinter::NativeFormat)
            throw Error(tr("no printer is set up; Export writes a PDF"));
#endif
        if (choosePrinter(parent, printer))
            printFigure(printer, frame);
    });
}
#endif

} // namespace attention
