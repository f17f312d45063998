#include "ui/shell/word_actions.h"

#include "core/base/error.h"
#include "core/io/scene/neutral_words.h"
#include "ui/canvas/phrase_places.h"
#include "ui/controls/appearance.h"
#include "ui/platform/keys.h"
#include "ui/platform/messages.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace attention {
namespace {

void makeNeutral(Workspace &workspace) {
    const bool wasTitled = !workspace.document.scene().title.isEmpty();
    workspace.document.restructure(tr("Neutral Words"), useNeutralWords);
    if (wasTitled && workspace.document.scene().title.isEmpty())
        workspace.canvas.editPhrase({Phrase::Title});
}

// For the texts that are on no page, or too long to be shown.
void addPhraseMenu(QMenu &outer, const QString &title, Canvas &canvas,
                   const std::function<QList<Phrase>(const Scene &)> &phrases) {
    QMenu *menu = outer.addMenu(title);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [=, &canvas] {
        menu->clear();
        const Scene &scene = canvas.document().scene();
        for (const Phrase &phrase : phrases(scene))
            menu->addAction(plainMenuText(phraseTitle(scene, phrase)), &canvas,
                            [phrase, &canvas] { canvas.editPhrase(phrase); });
    });
}

void addOffer(Workspace &workspace) {
    auto *bar = new QFrame;
    bar->setObjectName("neutral offer");
    bar->setProperty("kind", "offer");
    QLabel *text = plainLabel();
    text->setText(tr("Some names are yours, but the other words still tell the example’s story."));
    auto *use = new QToolButton, *keep = new QToolButton;
    use->setText(tr("Use neutral words"));
    use->setToolTip(tr("On the pages and in the lesson. What you wrote yourself stays."));
    use->setProperty("kind", "primary");
    keep->setText(tr("Leave it"));
    auto *row = new QHBoxLayout(bar);
    row->setContentsMargins(16, 5, 8, 5);
    row->addWidget(text, 1);
    row->addWidget(use);
    row->addWidget(keep);
    bar->hide();
    workspace.canvasColumn.addWidget(bar);

    Document &document = workspace.document;
    const auto declined = std::make_shared<bool>(false);
    QObject::connect(use, &QToolButton::clicked, bar, [&workspace] { makeNeutral(workspace); });
    QObject::connect(keep, &QToolButton::clicked, bar, [=] {
        *declined = true;
        bar->hide();
    });
    QObject::connect(&document, &Document::loaded, bar, [=] { *declined = false; });
    // A scene that was only opened is as its author wanted it.
    const auto checking = std::make_shared<Job>(); // The first check reads every example.
    document.onChange(ScenePart::Structure | ScenePart::Words, bar, [=, &document] {
        checking->cancel();
        if (*declined || !document.history().canUndo())
            return bar->hide();
        checking->start([=, scene = document.scene()](const Job::Link &) {
            return [=, has = hasOutgrownItsWords(scene)] { bar->setVisible(has && !*declined); };
        });
    });
}

} // namespace

void addWordActions(Workspace &workspace) {
    Canvas &canvas = workspace.canvas;
    workspace.editMenu.addAction(tr("Scene &Title…"), &canvas,
                                 [&canvas] { canvas.editPhrase({Phrase::Title}); });
    QMenu &menu = *workspace.editMenu.addMenu(tr("W&ords"));
    workspace.canvasActions << menu.addAction(
        tr("&Names…") + '\t' + figureKeys().nameOf(FigureKey::Rename), &canvas, &Canvas::editNames);
    addPhraseMenu(menu, tr("N&ouns"), canvas, nounPhrases);
    addPhraseMenu(menu, tr("&Subtitles"), canvas, [&canvas](const Scene &scene) {
        return subtitlePhrases(scene, canvas.view().view().head);
    });
    addPhraseMenu(menu, tr("&Verbs"), canvas, [](const Scene &) {
        return verbPhrases() << Phrase{.kind = Phrase::Words, .key = "seat:q"}
                             << Phrase{.kind = Phrase::Words, .key = "seat:k"};
    });
    menu.addSeparator();
    menu.addAction(tr("&Use Neutral Words"), &canvas, [&workspace] { makeNeutral(workspace); });
    addOffer(workspace);
}

} // namespace attention
