#include "ui/canvas/motion_bar.h"

#include "ui/controls/scrubber.h"
#include "ui/platform/keys.h"
#include "ui/render/figures/catalog.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace attention {
namespace {

constexpr int ticksPerBeat = 100;

} // namespace

MotionBar::MotionBar(ViewState &view, QWidget *parent) : CanvasBar(parent), m_beat(new QLabel) {
    MotionPlayer &motion = view.motion();
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(14, 0, 14, 4);
    const auto addButton = [&](const QString &text, const QString &name, FigureKey key,
                               const std::function<void()> &press) {
        auto *button = new QToolButton;
        button->setText(text);
        button->setAccessibleName(name);
        button->setToolTip(figureKeys().tip(name, key));
        button->setFocusPolicy(Qt::TabFocus);
        button->setMinimumWidth(40);
        connect(button, &QToolButton::clicked, this, press);
        row->addWidget(button);
        return button;
    };
    QToolButton *play =
        addButton(tr("Play"), tr("Play or pause"), FigureKey::Play, [&motion] { motion.toggle(); });
    play->setProperty("kind", "primary");
    play->setMinimumWidth(play->fontMetrics().horizontalAdvance(tr("Pause")) + 48);
    addButton("←", tr("Previous beat"), FigureKey::PreviousBeat, [&motion] { motion.step(-1); });
    addButton("→", tr("Next beat"), FigureKey::NextBeat, [&motion] { motion.step(1); });
    auto *scrubber = new Scrubber(ticksPerBeat);
    scrubber->setSingleStep(ticksPerBeat / 10);
    scrubber->setPageStep(ticksPerBeat);
    scrubber->setAccessibleName(tr("Motion"));
    row->addWidget(scrubber, 1);
    m_beat->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->addWidget(m_beat, 1);
    connect(scrubber, &QSlider::valueChanged, this,
            [&motion](int ticks) { motion.seek(1.0 * ticks / ticksPerBeat); });
    connect(&motion, &MotionPlayer::playingChanged, this,
            [play, &motion] { play->setText(motion.isPlaying() ? tr("Pause") : tr("Play")); });

    const auto follow = [this, scrubber, &view, &motion] {
        const QStringList beats = beatNames(view.view().figure);
        setHidden(beats.isEmpty());
        if (beats.isEmpty())
            return;
        const QSignalBlocker quiet(scrubber);
        scrubber->setMaximum(int(beats.size()) * ticksPerBeat);
        scrubber->setValue(qRound(motion.progress() * ticksPerBeat));
        const int beat = int(std::ceil(motion.progress()));
        m_beat->setText(beat == 0 ? QString() : QString("%1. %2").arg(beat).arg(beats[beat - 1]));
        scrubber->setAccessibleDescription(m_beat->text());
    };
    follow();
    connect(&view, &ViewState::changed, this, follow);
}

void MotionBar::resizeEvent(QResizeEvent *) {
    m_beat->setVisible(width() > 45 * fontMetrics().height());
}

} // namespace attention
