#include "ui/lessons/picture_row.h"

#include "core/base/error.h"
#include "ui/lessons/form_parts.h"
#include "ui/platform/dialogs.h"
#include "ui/platform/page.h"
#include "ui/render/paint/step_image.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>

namespace attention {
namespace {

QString pictureFileIn(const QMimeData &data) {
    static const QRegularExpression name(R"(\.(png|jpe?g)$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QString path = data.urls().size() == 1 ? data.urls().first().toLocalFile() : QString();
    return path.contains(name) ? path : QString();
}

} // namespace

PictureRow::PictureRow(QWidget *parent) : QWidget(parent) {
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    addLink(*row, tr("Choose…"), tr("Choose a picture"), [this] { chooseFile(); });
    // A browser hands its clipboard over only at Ctrl+V.
    addLink(*row, tr("Paste"), tr("Paste a picture"), [this] {
        take(QApplication::clipboard()->mimeData());
    })->setVisible(!inBrowser);
    m_remove = addLink(*row, tr("Remove"), tr("Remove the picture"), [this] { Q_EMIT chosen({}); });
    row->addStretch();
}

void PictureRow::showPicture(bool hasOne) {
    m_remove->setVisible(hasOne);
}

bool PictureRow::holdsPicture(const QMimeData *data) {
    return data && (data->hasImage() || !pictureFileIn(*data).isEmpty());
}

void PictureRow::take(const QMimeData *data) {
    store([data] {
        if (!holdsPicture(data))
            throw Error(tr("the clipboard holds no picture"));
        if (const QString path = pictureFileIn(*data); !path.isEmpty())
            return readStoredImage(path);
        // The file's own bytes, where they are offered, can be measured before they are decoded.
        for (const char *type : {"image/png", "image/jpeg"})
            if (const QByteArray file = data->data(type); !file.isEmpty())
                return storedImage(file);
        return storedImage(qvariant_cast<QImage>(data->imageData()));
    });
}

Task<> PictureRow::chooseFile() {
    const QString filter = tr("Pictures (%1)").arg("*.png *.jpg *.jpeg *.PNG *.JPG *.JPEG");
    const QString path = co_await chooseFileToOpen(this, tr("Choose a Picture"), QString(), filter);
    if (!path.isEmpty())
        store([&] { return readStoredImage(path); });
}

void PictureRow::store(const std::function<QByteArray()> &read) {
    QByteArray image;
    if (attempt(window(), tr("The picture could not be added."), [&] { image = read(); }))
        Q_EMIT chosen(image);
}

} // namespace attention
