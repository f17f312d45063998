#pragma once

#include "ui/platform/task.h"

#include <QWidget>

class QMimeData;
class QToolButton;

namespace attention {

/// The buttons that choose, paste or remove a step's picture.
class PictureRow : public QWidget {
    Q_OBJECT
public:
    explicit PictureRow(QWidget *parent = nullptr);

    void showPicture(bool hasOne);
    /// Whether it is a picture, or one PNG or JPEG file.
    static bool holdsPicture(const QMimeData *data);
    /// If it holds none that can be read, the user is told why.
    void take(const QMimeData *data);

Q_SIGNALS:
    /// As a step stores it; empty once it is removed.
    void chosen(const QByteArray &image);

private:
    Task<> chooseFile();
    void store(const std::function<QByteArray()> &read);

    QToolButton *m_remove = nullptr;
};

} // namespace attention
