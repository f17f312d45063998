#include "ui/widgets/side_panel.h"

#include "core/wording.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/input_list.h"
#include "ui/widgets/options_panel.h"

#include <QTabBar>

namespace attention {

SidePanel::SidePanel(Document &document, ViewState &view, QWidget *parent) : QTabWidget(parent) {
    auto *tokens = new InputList(document, view, tokenCards);
    auto *decoders = new InputList(document, view, decoderCards);
    addTab(tokens, {});
    addTab(decoders, tr("Decoders"));
    addTab(new OptionsPanel(document, view), tr("Options"));
    tabBar()->setAccessibleName(tr("Controls"));
    tabBar()->setDrawBase(false);

    const auto followScene = [this, &document, decoders] {
        if (const QString text = plainMenuText(wording(document.scene(), "tokens"));
            text != tabText(0))
            setTabText(0, text);
        if (isTabVisible(1) == decoders->isEmpty())
            setTabVisible(1, !decoders->isEmpty());
    };
    followScene();
    connect(&document, &Document::sceneChanged, this, followScene);
    connect(&view, &ViewState::inputSelected, this, [this, tokens, decoders](const Cell &cell) {
        for (InputList *list : {tokens, decoders})
            if (list->reveal(cell)) {
                setCurrentWidget(list);
                list->reveal(cell); // Now that it has its size.
            }
    });
}

} // namespace attention
