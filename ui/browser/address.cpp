#include "ui/browser/address.h"

#include "core/base/error.h"
#include "core/base/languages.h"
#include "core/base/limits.h"
#include "core/base/messages.h"
#include "core/io/scene/examples.h"
#include "ui/lessons/lessons.h"
#include "ui/render/export/share.h"
#include "ui/render/figures/catalog.h"
#include "ui/shell/main_window.h"
#include "ui/state/lesson_player.h"

#include <QRegularExpression>
#include <QUrlQuery>

namespace attention {
namespace {

const std::pair<const char *, QString Address::*> addressKeys[]{{"example", &Address::example},
                                                                {"scene", &Address::scene},
                                                                {"step", &Address::step},
                                                                {"page", &Address::page}};

Scene unpacked(const QByteArray &packed, qint64 mostBytes, const QString &place) {
    try {
        Scene scene = unpackScene(packed, mostBytes);
        const Snapshot refusesOverflow(scene);
        return languageCodes().size() > 1 ? exampleTranslator(scene, currentLanguage())(scene)
                                          : scene;
    } catch (const Error &error) {
        throw error.within(place);
    }
}

} // namespace

Address Address::parse(const QString &url) {
    Address address;
    const QString fragment = url.section('#', 1);
    QString text = fragment.contains('=') ? fragment : url.section('#', 0, 0).section('?', 1);
    // A link may have been copied out of a page's source, or with the end of its sentence.
    static const QRegularExpression sentenceEnd(R"((%20|%3E|%22|[\s.,;!)>"])+$)");
    const QUrlQuery parts(text.replace("&amp;", "&").remove(sentenceEnd));
    for (const auto &[name, value] : parts.queryItems(QUrl::FullyDecoded))
        for (const auto &[key, field] : addressKeys)
            if (name.compare(key, Qt::CaseInsensitive) == 0)
                address.*field = value;
    return address;
}

QString Address::fragment() const {
    QUrlQuery parts;
    for (const auto &[key, field] : addressKeys)
        if (!(this->*field).isEmpty())
            parts.addQueryItem(key, this->*field);
    return parts.toString(QUrl::FullyEncoded);
}

Scene Address::load(const QByteArray &carried) const {
    constexpr qint64 mostInAddress = 8 << 20;
    if (!scene.isEmpty())
        return unpacked(scene.toLatin1(), mostInAddress, tr("the scene in the address"));
    if (example.isEmpty() && !carried.isEmpty())
        return unpacked(carried, limits::fileBytes, tr("the scene in this page"));
    return loadExample(example.isEmpty() ? exampleNames().first() : example.toLower());
}

void Address::show(MainWindow &window) const {
    Workspace &workspace = window.workspace();
    if (!page.isEmpty()) {
        const View &view = workspace.view.view();
        workspace.view.showFigure(figureNamed(workspace.document.scene(), view.head, page).name);
    }
    if (step.isEmpty())
        return;
    window.lessons().take(0);
    const int count = window.lessons().player().stepCount();
    if (step.toInt() < 1 || step.toInt() > count)
        throw Error(tr("step %1 is not one of the steps 1 to %2")
                        .arg(quotedName(step), QString::number(count)));
    window.lessons().take(step.toInt() - 1);
}

} // namespace attention
