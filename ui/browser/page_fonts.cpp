#include "ui/browser/page_fonts.h"

#include "core/base/translation.h"
#include "ui/controls/picture_view.h"
#include "ui/platform/messages.h"
#include "ui/platform/page.h"
#include "ui/render/export/font_subsets.h"

#include <QApplication>
#include <QFontDatabase>

namespace attention {

void addFonts(const QByteArrayList &files) {
    for (const QByteArray &file : files)
        if (!file.isEmpty())
            QFontDatabase::addApplicationFontFromData(file);
    forgetShapedText();
    // A change of font is the one event on which every widget measures its text again.
    for (QWidget *widget : QApplication::allWidgets()) {
        QEvent change(QEvent::FontChange);
        QApplication::sendEvent(widget, &change);
        if (auto *view = qobject_cast<PictureView *>(widget))
            view->refresh();
    }
}

void fetchFontsFor(const Scene &scene, QWidget &window) {
    QString lacking;
    for (const QString &text : foreignText(scene))
        if (std::ranges::any_of(glyphsOf(text, Face::Regular, 16), [](const QGlyphRun &run) {
                return run.glyphIndexes().contains(0);
            }))
            for (const char32_t character : text.toUcs4())
                if (const QString one = QString::fromUcs4(&character, 1);
                    !hasGlyphs(one, Face::Regular))
                    lacking += one;
    if (lacking.isEmpty())
        return;
    page::on("font", [](const QVariantList &file) {
        addFonts({file.value(0).toByteArray()});
        return QVariant();
    });
    page::on("noFont", [&window](const QVariantList &characters) {
        announce(&window, tr("This page has no font for some letters, such as U+%1, so they are "
                             "drawn as boxes. They are saved as they are.")
                              .arg(QString::asprintf("%04X", characters.value(0).toUInt())));
        return QVariant();
    });
    page::call("fetchFonts", {lacking});
}

} // namespace attention
