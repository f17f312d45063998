#include "ui/canvas/pooling_bar.h"

#include "core/teach/pooled_weights.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QResizeEvent>

namespace attention {
namespace {

constexpr int margin = 14, gap = 16;

bool hasPieces(const Scene &scene, const TokenGroup &group) {
    return std::ssize(textUnits(scene, group, true)) < group.tokens.size();
}

} // namespace

PoolingBar::PoolingBar(Document &document, ViewState &view, QWidget *parent)
    : CanvasBar(parent), m_document(document), m_view(view) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    followView();
    connect(&view, &ViewState::changed, this, &PoolingBar::followView);
}

void PoolingBar::addBoxes() {
    m_grid = new QGridLayout(this);
    m_grid->setContentsMargins(margin, 0, margin, 6);
    m_grid->setHorizontalSpacing(gap);
    m_grid->setVerticalSpacing(2);
    m_grid->setAlignment(Qt::AlignHCenter);
    const auto add = [this](bool Pooling::*choice, const QString &name, const QString &tip) {
        auto *box = new QCheckBox(name, this);
        box->setToolTip(tip);
        box->setFocusPolicy(Qt::TabFocus);
        box->hide();
        connect(box, &QCheckBox::clicked, this, [this, choice](bool on) {
            m_view.change([&](View &view) { view.framing.pooling.*choice = on; });
        });
        m_boxes.append({box, choice});
    };
    add(&Pooling::meanOfHeads, tr("Mean of the heads"), tr("Average the weights of all heads"));
    add(&Pooling::wholeWords, tr("Whole words"),
        tr("Add up a word’s pieces as keys, and average them as queries"));
    add(&Pooling::withoutFirst, tr("Skip first token"),
        tr("Leave out the first key, where heads rest when they find nothing"));
    add(&Pooling::withoutMarkers, tr("Skip markers"),
        tr("Leave out the keys that stand for no text, such as [SEP]"));
    add(&Pooling::rescales, tr("Rescale to 100%"), tr("Make what is left of each row add up to 1"));
}

void PoolingBar::followView() {
    const std::optional<Pooling> pooling = poolingOf(m_view.view());
    setHidden(!pooling);
    if (!pooling)
        return;
    if (!m_grid) // Most windows never come to these pages.
        addBoxes();
    const Scene &scene = m_document.scene();
    if (m_queries != scene.group.tokens || m_keys != scene.keyGroup().tokens) {
        m_queries = scene.group.tokens;
        m_keys = scene.keyGroup().tokens;
        m_hasPieces = hasPieces(scene, scene.group) || hasPieces(scene, scene.keyGroup());
        m_hasMarkers = !scene.hasPatches() && std::ranges::any_of(std::as_const(m_keys), isMarker);
    }
    QList<QCheckBox *> offered;
    for (const auto &[box, choice] : std::as_const(m_boxes)) {
        box->setChecked((*pooling).*choice);
        box->setEnabled(choice != &Pooling::rescales || pooling->leavesOut());
        const bool helps = choice == &Pooling::meanOfHeads      ? scene.headCount() > 1
                           : choice == &Pooling::wholeWords     ? m_hasPieces
                           : choice == &Pooling::withoutMarkers ? m_hasMarkers
                                                                : true;
        if (helps || box->isChecked())
            offered << box;
    }
    if (std::exchange(m_offered, offered) != offered)
        layOut();
}

// In one row if they fit, else in columns.
void PoolingBar::layOut() {
    int whole = 2 * margin - gap, widest = 0;
    for (const QCheckBox *box : std::as_const(m_offered)) {
        whole += box->sizeHint().width() + gap;
        widest = std::max(widest, box->sizeHint().width());
    }
    const int columns =
        whole <= width() ? int(m_boxes.size()) : std::max(1, (width() - margin) / (widest + gap));
    for (const auto &[box, choice] : std::as_const(m_boxes)) {
        const auto place = int(m_offered.indexOf(box));
        m_grid->removeWidget(box);
        box->setVisible(place >= 0);
        if (place >= 0)
            m_grid->addWidget(box, place / columns, place % columns);
    }
}

void PoolingBar::resizeEvent(QResizeEvent *event) {
    if (event->size().width() != event->oldSize().width())
        layOut();
}

} // namespace attention
