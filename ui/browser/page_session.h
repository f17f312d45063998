#pragma once

#include "ui/browser/address.h"
#include "ui/browser/kept_files.h"

#include <QTimer>

namespace attention {

/// The program in a web page: opens the window on what the address asks for, brings back unsaved
/// work, and keeps the page's address, storage, fonts and outline in step with the window.
class PageSession : public QObject {
public:
    PageSession();
    ~PageSession() override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// Stands for the scene that the address opens, whatever its step or page.
    QString source() const;
    void connectWindow();
    void changeLanguage(const QString &code);
    void restoreWork();
    void keepWork(bool leaving);
    void followLoad();
    void followRest();

    KeptFiles m_kept;
    QByteArray m_carried;
    Address m_address;
    Scene m_named; ///< the one that the address opens
    QString m_firstFigure;
    std::unique_ptr<MainWindow> m_window;
    QTimer m_rest;
    bool m_textChanged = true;
    bool m_workIsKept = true;
};

} // namespace attention
