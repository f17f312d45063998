#include "core/base/limits.h"
#include "ui/browser/page_session.h"
#include "ui/platform/application.h"
#include "ui/platform/page.h"

#include <QDir>

// In place of Qt's own, which would link a third of a megabyte of icons for drives and folders.
int qInitResources_qstyle() { // NOLINT(readability-identifier-naming)
    return 1;
}

// The browser runs the event loop, so this returns at once and what it makes is never deleted.
int main(int argc, char **argv) {
    using namespace attention;
    QCoreApplication::setApplicationName("attention-table");
    QCoreApplication::setOrganizationName("attention-table");
    QCoreApplication::setApplicationVersion(ATTENTION_VERSION);
    QDir().mkpath("/files");
    QDir::setCurrent("/files"); // So that messages name a file without a folder.
    static int count = argc;
    new WindowApplication(count, argv);
    new PageSession;
    page::call("started", {double(limits::fileBytes)});
    return 0;
}
