#include "ui/render/paint/font_coverage.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "ui/render/paint/text.h"

#include <QLocale>
#include <QRegularExpression>
#include <QSet>

#include <mutex>

namespace attention {
namespace {

struct Gaps {
    std::mutex mutex;
    QSet<QChar::Script> scripts;
    QStringList untold;
    bool muted = false;
};

Gaps &gaps() {
    static Gaps instance;
    return instance;
}

// Qt has no names for QChar's scripts, but its regular expressions know QLocale's names.
QString scriptName(char32_t character) {
    const QString text = QString::fromUcs4(&character, 1);
    if (QChar::script(character) <= QChar::Script_Common)
        return tr("emoji or symbols");
    for (int script = QLocale::AnyScript + 1; script <= QLocale::LastScript; ++script) {
        const QString name = QLocale::scriptToString(QLocale::Script(script));
        const QRegularExpression letter("\\p{" + QString(name).replace(' ', '_') + '}');
        if (letter.isValid() && letter.match(text).hasMatch())
            return tr("%1 letters").arg(name);
    }
    return tr("letters, such as %1,").arg(QString::asprintf("U+%04X", unsigned(character)));
}

bool isDrawnAsBox(char32_t character) {
    return QChar::category(character) != QChar::Other_Format &&
           QChar::script(character) != QChar::Script_Inherited &&
           std::ranges::any_of(glyphsOf(QString::fromUcs4(&character, 1), Face::Regular, 16),
                               [](const QGlyphRun &run) { return run.glyphIndexes().contains(0); });
}

} // namespace

void noteMissingGlyphs(const QString &text) {
    const std::lock_guard lock(gaps().mutex);
    if (gaps().muted)
        return;
    for (const char32_t character : text.toUcs4()) {
        const QChar::Script script = QChar::script(character);
        if (gaps().scripts.contains(script) || !isDrawnAsBox(character))
            continue;
        gaps().scripts << script;
        gaps().untold << tr("No installed font has the %1 in %2, so they are drawn as boxes. "
                            "Install one that does, such as one of the Noto fonts.")
                             .arg(scriptName(character), quotedName(text));
    }
}

void muteMissingFontNotes() {
    const std::lock_guard lock(gaps().mutex);
    gaps().muted = true;
}

QStringList takeMissingFontNotes() {
    const std::lock_guard lock(gaps().mutex);
    return std::exchange(gaps().untold, {});
}

// In Qt 6.4 the warning has no category of its own by which to turn it off.
void quietFontSearch() {
    static const QtMessageHandler next = qInstallMessageHandler(
        [](QtMsgType type, const QMessageLogContext &context, const QString &message) {
            if (next && !message.contains("OpenType support missing for"))
                next(type, context, message);
        });
}

} // namespace attention
