#include "ui/canvas/learning_bar.h"

#include "core/base/error.h"
#include "core/lesson/goal_edits.h"
#include "core/scene/inputs.h"
#include "core/scene/wording.h"
#include "ui/controls/appearance.h"
#include "ui/controls/drop_down_button.h"
#include "ui/controls/number_field.h"
#include "ui/controls/scrubber.h"
#include "ui/platform/dialogs.h"
#include "ui/platform/messages.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>

namespace attention {
namespace {

void tick(QAction *action, bool isTicked) {
    action->setCheckable(true);
    action->setChecked(isTicked);
}

} // namespace

LearningBar::LearningBar(Document &document, ViewState &view, QWidget *parent)
    : CanvasBar(parent), m_document(document), m_view(view), m_player(document) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(&view, &ViewState::changed, this, &LearningBar::follow);
    connect(&m_player, &LearningPlayer::changed, this, &LearningBar::follow);
    follow();
}

void LearningBar::addControls() {
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(14, 0, 14, 4);
    m_divergence = plainLabel("notice");
    m_divergence->setObjectName("divergence");
    column->addWidget(m_divergence);
    auto *row = new QHBoxLayout;
    column->addLayout(row);
    const auto addButton = [&](const QString &text, const QString &tip,
                               void (LearningPlayer::*press)()) {
        auto *button = new QToolButton;
        button->setText(text);
        button->setToolTip(tip);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QToolButton::clicked, &m_player, press);
        row->addWidget(button);
        return button;
    };
    m_learn = addButton(tr("Learn"), tr("Take step after step, or pause"), &LearningPlayer::toggle);
    m_learn->setProperty("kind", "primary");
    m_learn->setMinimumWidth(m_learn->fontMetrics().horizontalAdvance(tr("Pause")) + 44);
    addButton(tr("Step"), tr("Take one step of plain descent: w − rate × gradient"),
              &LearningPlayer::stepOnce);

    m_scrubber = new Scrubber;
    m_scrubber->setAccessibleName(tr("Steps taken"));
    m_scrubber->setToolTip(tr("Go back through the steps taken"));
    connect(m_scrubber, &QSlider::valueChanged, &m_player, &LearningPlayer::seek);
    row->addWidget(m_scrubber, 1);

    const auto addField = [&](const QString &name, QLabel *&label) {
        auto *field = new NumberField;
        field->setAccessibleName(name);
        field->setToolTip(name);
        connect(field, &NumberField::refused, &m_document, &Document::refused);
        label = new QLabel(name);
        label->setProperty("kind", "quiet");
        row->addWidget(label);
        row->addWidget(field);
        return field;
    };
    m_target = addField(tr("Target"), m_targetLabel);
    connect(m_target, &NumberField::entered, this, [this](double value) {
        if (const std::optional<Cell> cell = selectedTarget())
            m_document.edit(tr("Change Goal"), [&](Scene &scene) {
                setTarget(scene, cell->row, cell->column, value);
            });
    });
    m_rate = addField(tr("Rate"), m_rateLabel);
    connect(m_rate, &NumberField::entered, this, [this](double rate) {
        m_document.edit(tr("Change Rate"), [rate](Scene &scene) {
            if (rate <= 0)
                throw Error(tr("must be a positive number")).within(tr("Rate"));
            scene.training.rate = rate;
        });
    });

    auto *more = new DropDownButton(tr("What learns, how, and towards what"), 120);
    more->showName(tr("Setup"));
    QMenu *menu = addMenuTo(*more);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillMenu(*menu); });
    row->addWidget(more);
}

void LearningBar::fillMenu(QMenu &menu) {
    menu.clear();
    for (const Training::Optimizer optimizer : {Training::Sgd, Training::Adam, Training::Paced}) {
        const QString name = std::array{tr("Plain gradient descent"), tr("Adam"),
                                        tr("Adam, values first")}[optimizer];
        const auto choose = [optimizer](Scene &scene) {
            if (std::exchange(scene.training.optimizer, optimizer) != optimizer)
                scene.training.rate = usualRate(optimizer);
        };
        tick(menu.addAction(name, this, [=, this] { m_document.edit(name, choose); }),
             m_document.scene().training.optimizer == optimizer);
    }
    menu.addSeparator();
    addLearners(menu);
    menu.addSeparator();
    addGoals(menu);
}

void LearningBar::addLearners(QMenu &menu) {
    const auto stagesOf = [](const Scene &scene) {
        QList<Stage> stages;
        for (const Cell &input : learningInputs(scene))
            if (!stages.contains(input.stage))
                stages << input.stage;
        return stages;
    };
    Scene everything = m_document.scene();
    everything.training.learning.clear();
    for (const Cell &input : inputsOf(everything))
        everything.training.learning << input.stage;
    const QList<Stage> learning = stagesOf(m_document.scene());
    for (const Stage stage : stagesOf(everything)) {
        QList<Stage> next = learning;
        if (!next.removeOne(stage))
            next << stage;
        QAction *action = menu.addAction(
            tr("Learn: %1").arg(plainMenuText(titleIn(everything, stage))), this, [this, next] {
                m_document.edit(tr("Choose What Learns"),
                                [&](Scene &scene) { scene.training.learning = next; });
            });
        tick(action, learning.contains(stage));
        action->setEnabled(!next.isEmpty());
    }
}

void LearningBar::addGoals(QMenu &menu) {
    const Scene &scene = m_document.scene();
    const auto add = [&](const QString &text, const Document::Change &change) {
        return menu.addAction(text, this,
                              [this, change] { m_document.edit(tr("Change Goal"), change); });
    };
    for (const Stage stage : goalStages())
        if (hasStage(scene, stage, 0))
            tick(add(tr("Goal: %1").arg(stageTitle(stage)),
                     [stage](Scene &edited) {
                         if (!edited.goal || edited.goal->stage != stage)
                             suggestGoal(edited, stage);
                     }),
                 scene.goal && scene.goal->stage == stage);
    const std::optional<Cell> cell = selectedTarget();
    add(tr("Free the Selected Row"), [cell](Scene &edited) {
        freeTargets(edited, cell.value_or(Cell()).row);
    })->setEnabled(cell.has_value());
    add(tr("Remove the Goal"), removeGoal)->setEnabled(scene.goal.has_value());
}

std::optional<Cell> LearningBar::selectedTarget() const {
    const Scene &scene = m_document.scene();
    const std::optional<Cell> &cell = m_view.view().selection;
    return scene.goal && cell && cell->overlaps(regionOf(scene, *scene.goal)) &&
                   scene.goal->target.contains(cell->row, cell->column)
               ? cell
               : std::nullopt;
}

void LearningBar::follow() {
    const Scene &scene = m_document.scene();
    const bool isNeeded = canLearn(scene) && !m_document.challenge();
    if (isNeeded && !m_learn) // Most windows never need them.
        addControls();
    setHidden(!isNeeded);
    if (!isNeeded)
        return;
    m_learn->setText(m_player.isPlaying() ? tr("Pause") : tr("Learn"));
    const QSignalBlocker quiet(m_scrubber);
    m_scrubber->setRange(m_player.first(), m_player.reached());
    m_scrubber->setValue(m_player.step());
    m_scrubber->setEnabled(m_player.reached() > m_player.first());
    m_divergence->setText(m_player.divergence());
    m_divergence->setHidden(m_player.divergence().isEmpty());
    m_rate->showValue(scene.training.rate);

    const bool isWide = width() > 28 * fontMetrics().height();
    const std::optional<Cell> cell = isWide ? selectedTarget() : std::nullopt;
    m_rateLabel->setVisible(isWide);
    m_targetLabel->setVisible(cell.has_value());
    m_target->setVisible(cell.has_value());
    if (!cell)
        return;
    // A free cell offers its present value to start from.
    if (!scene.goal->isFree(cell->row, cell->column))
        m_target->showValue(scene.goal->target(cell->row, cell->column));
    else if (const Frame frame = m_view.frame(); hasCell(frame.scene(), *cell))
        m_target->showValue(frame.isHidden(*cell) ? 0 : frame.snapshot().value(*cell));
}

void LearningBar::resizeEvent(QResizeEvent *) {
    follow();
}

} // namespace attention
