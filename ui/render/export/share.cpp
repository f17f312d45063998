#include "ui/render/export/share.h"

#include "core/base/error.h"
#include "core/base/languages.h"
#include "core/io/files/files.h"
#include "core/io/files/image_header.h"
#include "core/io/scene/examples.h"
#include "core/model/layer_scene.h"
#include "ui/render/export/font_subsets.h"
#include "ui/render/paint/step_image.h"

#include <QDir>

namespace attention {
namespace {

Scene forStudents(const Scene &scene) {
    Scene shared = portableScene(scene);
    for (Step &step : shared.lesson.steps) {
        step.notes.clear();
        // A picture that was put into the file by hand may say where and by whom it was taken.
        if (!step.image.isEmpty() && readImageHeader(step.image).hasMetadata)
            step.image = storedImage(step.image);
        if (!step.isCard()) { // Nobody can see that these are still there.
            step.points = step.imageText = {};
            step.image = {};
        }
    }
    if (shared.model) // It may be a folder on the lecturer's disk.
        shared.model->name = QDir(shared.model->name).dirName();
    return shared;
}

void fillElement(QByteArray &page, const QByteArray &startTag, const QByteArray &content) {
    const qsizetype tag = page.indexOf(startTag), start = tag + startTag.size();
    if (tag < 0)
        throw Error(tr("the player is damaged; build or install it again"));
    page.replace(start, page.indexOf('<', start) - start, content);
}

// Each language makes the page larger. ports/web/make_site.py gives it an element of its own.
void keepLanguage(QByteArray &page, const QString &language) {
    const QByteArray start = R"(<div class="language" lang=")", end = "</div>";
    QByteArrayList codes{language.toLatin1(), english.data()};
    for (qsizetype at = 0; (at = page.indexOf(start, at)) >= 0;) {
        const qsizetype first = at + start.size(), last = page.indexOf(end, first);
        if (last < 0)
            throw Error(tr("the player is damaged; build or install it again"));
        const QByteArray code = page.mid(first, page.indexOf('"', first) - first);
        if (language == anyLanguage || code == codes.first()) {
            codes << code;
            at = last;
        } else {
            page.remove(at, last + end.size() - at);
        }
    }
    fillElement(page, R"(<script id="languages" type="text/plain">)", codes.join(' '));
}

} // namespace

QByteArray packScene(const Scene &scene) {
    return packWholeScene(forStudents(scene));
}

QString linkTo(const Scene &scene, const QString &address) {
    constexpr int longest = 32000; // Browsers take more, but few places where links are kept do.
    const QString start = address.section('#', 0, 0) + '#';
    if (const QString name = exampleNameOf(scene); !name.isEmpty())
        return start + "example=" + name;
    const QByteArray packed = packScene(scene);
    if (packed.size() > longest)
        throw Error(tr("the link would have %1 characters, and the limit is %2; share a file")
                        .arg(packed.size())
                        .arg(longest));
    return start + "scene=" + QString::fromLatin1(packed);
}

QByteArray readPlayer() {
    if (const QString chosen = qEnvironmentVariable("ATTENTION_PLAYER"); !chosen.isEmpty())
        return readFile(chosen);
    // As installed on Windows and on Linux, and then as in a checkout.
    for (const char *place : {"player.html", "../share/attention-table/player.html",
                              "../web/index.html", "../../web/index.html"})
        if (const QString path = QDir(QCoreApplication::applicationDirPath()).filePath(place);
            QFile::exists(path))
            return readFile(path);
    throw Error(tr("the player for browsers is missing; put the zip’s player.html beside the "
                   "program, or in a checkout run scripts/web"));
}

QByteArray sharedPage(const Scene &scene, QByteArray player, QString language) {
    if (language.isEmpty())
        language = currentLanguage();
    keepLanguage(player, language);
    // The page translates an example's own words, from the language that it is sure to have.
    const Scene carried = exampleTranslator(scene, english)(scene);
    QByteArrayList lines{packScene(carried)};
    for (const QByteArray &font : fontSubsets(foreignText(forStudents(carried))))
        lines << font.toBase64();
    fillElement(player, R"(<script id="carried" type="text/plain">)", lines.join('\n'));
    const Scene shown = language == anyLanguage ? scene : exampleTranslator(scene, language)(scene);
    const QString title = shown.lesson.title.isEmpty() ? shown.title : shown.lesson.title;
    fillElement(player, "<title>",
                (title.isEmpty() ? tr("Attention Table") : title).toHtmlEscaped().toUtf8());
    return player;
}

} // namespace attention
