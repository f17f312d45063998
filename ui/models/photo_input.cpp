#include "ui/models/photo_input.h"

#include "core/io/files/parse_file.h"
#include "ui/import/import_dialog.h"
#include "ui/models/model_dialog.h"
#include "ui/platform/messages.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QMimeDatabase>

namespace attention {
namespace {

// A kind of image that cannot be read is still taken, so that it is refused as a photo.
bool isImageName(const QString &path) {
    return QMimeDatabase()
        .mimeTypeForFile(path, QMimeDatabase::MatchExtension)
        .name()
        .startsWith("image/");
}

bool hasPhoto(const QMimeData *data) {
    const QStringList paths = data ? filesIn(*data) : QStringList();
    return paths.isEmpty() ? data && data->hasImage()
                           : paths.size() == 1 && isImageName(paths.first());
}

PhotoSource photoIn(const QMimeData &data) {
    if (const QStringList paths = filesIn(data); !paths.isEmpty())
        return photoInFile(paths.first());
    return [image = qvariant_cast<QImage>(data.imageData())](const PhotoRecipe &recipe) {
        constexpr int uncompressed = 100;
        QBuffer png;
        image.save(&png, "PNG", uncompressed);
        return fitPhoto(png.data(), recipe);
    };
}

class PhotoTaker : public QObject {
public:
    PhotoTaker(QWidget &window, LiveModel &live) : QObject(&live), m_window(window), m_live(live) {
        window.installEventFilter(this);
    }

    bool eventFilter(QObject *, QEvent *event) override {
        const QEvent::Type type = event->type();
        const QMimeData *data = nullptr;
        if (type == QEvent::DragEnter || type == QEvent::Drop) {
            if (const auto *drop = static_cast<QDropEvent *>(event); !drop->source())
                data = drop->mimeData();
        } else if ((type == QEvent::ShortcutOverride || type == QEvent::KeyPress) &&
                   static_cast<QKeyEvent *>(event)->matches(QKeySequence::Paste)) {
            data = QApplication::clipboard()->mimeData();
        }
        if (!data || !m_live.document().scene().hasPatches() || !hasPhoto(data))
            return false;
        if (type == QEvent::Drop || type == QEvent::KeyPress)
            take(photoIn(*data));
        event->accept();
        return true;
    }

private:
    void take(const PhotoSource &photo) {
        if (!m_live.isConnected()) {
            const QString name = m_live.document().scene().model->name;
            const QString place = locateModel(name);
            if (place.isEmpty())
                return announce(&m_window,
                                attention::tr("Another photo needs the model %1.").arg(name));
            m_live.reconnect(nullptr, place);
        }
        m_live.look(photo);
    }

    QWidget &m_window;
    LiveModel &m_live;
};

} // namespace

QString photoFilter() {
    return tr("Photos (*.jpg *.jpeg *.png *.bmp *.gif);;All files (*)");
}

PhotoSource photoInFile(const QString &path) {
    return [path](const PhotoRecipe &recipe) {
        const QByteArray file = readFile(path);
        return within(QFileInfo(path).fileName(), [&] { return fitPhoto(file, recipe); });
    };
}

void takePhotos(QWidget &window, LiveModel &live) {
    new PhotoTaker(window, live);
}

} // namespace attention
