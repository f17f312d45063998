#include "ui/inputs/options_panel.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/lesson/edits.h"
#include "core/scene/random_scene.h"
#include "ui/controls/appearance.h"
#include "ui/controls/number_field.h"
#include "ui/controls/value_slider.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace attention {

OptionsPanel::OptionsPanel(Document &document, ViewState &view, QWidget *parent)
    : QScrollArea(parent), m_document(document), m_view(view) {
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document.onChange(ScenePart::Options | ScenePart::Structure | ScenePart::Words, this,
                      [this] { refresh(); });
    connect(&view, &ViewState::changed, this, &OptionsPanel::refresh);
}

// The controls are made when first shown, which keeps them out of the program's start.
void OptionsPanel::showEvent(QShowEvent *) {
    if (!m_form) {
        auto *content = new QWidget;
        m_form = new QFormLayout(content);
        m_form->setContentsMargins(14, 0, 12, 12);
        m_form->setVerticalSpacing(7);
        addSection(tr("Attention"));
        addScale();
        addTemperature();
        addMask();
        addSection(tr("Structure"));
        addStructure();
        addSection(tr("View"));
        addViewSettings();
        addSection(tr("Randomise"));
        addRandomise();
        setWidget(content);
    }
    refresh();
}

void OptionsPanel::refresh() {
    if (isVisible() && m_view.view().head < m_document.scene().headCount())
        for (const auto &read : m_readers)
            read();
}

void OptionsPanel::addSection(const QString &title) {
    auto *label = new QLabel(title);
    QFont font = label->font();
    font.setWeight(QFont::DemiBold);
    label->setFont(font);
    label->setContentsMargins(0, 10, 0, 0);
    m_form->addRow(label);
}

void OptionsPanel::addSwitch(const QString &text, const std::function<bool()> &isOn,
                             const std::function<void(bool)> &turn) {
    auto *box = new QCheckBox(text);
    connect(box, &QCheckBox::clicked, this, [this, turn](bool on) {
        turn(on);
        refresh(); // The change may have been refused.
    });
    m_readers.emplace_back([box, isOn] { box->setChecked(isOn()); });
    m_form->addRow(box);
}

void OptionsPanel::addSpinBox(const QString &label, Interval range, const std::function<int()> &get,
                              const std::function<void(int)> &set) {
    auto *box = new QSpinBox;
    box->setRange(int(range.low), int(range.high));
    box->setKeyboardTracking(false);
    box->setAccessibleName(label);
    connect(box, &QSpinBox::valueChanged, this, set);
    m_readers.emplace_back([box, get] {
        const QSignalBlocker quiet(box);
        if (box->value() != get())
            box->setValue(get());
    });
    m_form->addRow(label, box);
}

void OptionsPanel::addButtons(const QString &label,
                              const QList<std::pair<QString, std::function<void()>>> &buttons) {
    auto *row = new QHBoxLayout;
    for (const auto &[text, press] : buttons) {
        auto *button = new QPushButton(text);
        button->setMinimumWidth(50);
        button->setAccessibleName(label + ": " + text);
        connect(button, &QPushButton::clicked, this, press);
        row->addWidget(button);
    }
    m_form->addRow(label, row);
}

void OptionsPanel::addScale() {
    addSwitch(
        tr("Scale the scores"),
        [this] { return m_document.scene().options.scale.kind != Scale::None; },
        [this](bool on) {
            const Scale start =
                m_document.origin().options.scale; // It may be a divisor of the scene's own.
            m_document.edit(tr("Scaling"), [&](Scene &scene) {
                scene.options.scale = !on                         ? Scale{Scale::None}
                                      : start.kind == Scale::None ? Scale{}
                                                                  : start;
            });
        });
}

void OptionsPanel::addTemperature() {
    auto *slider = new ValueSlider(m_document);
    auto *field = new NumberField;
    for (QWidget *control : std::initializer_list<QWidget *>{slider, field}) {
        control->setAccessibleName(tr("Temperature"));
        control->setObjectName("temperature");
    }
    const auto set = [this](double value) {
        m_document.edit(tr("Temperature"), [&](Scene &scene) {
            if (value <= 0)
                throw Error(tr("The temperature must be above zero."));
            scene.options.temperature = value;
        });
    };
    connect(slider, &ValueSlider::moved, this, set);
    connect(field, &NumberField::entered, this, set);
    connect(field, &NumberField::refused, &m_document, &Document::refused);
    m_readers.emplace_back([this, slider, field] {
        const double value = m_document.scene().options.temperature;
        slider->showValue(value, m_document.origin().options.temperature, {0.05, 5},
                          currentTheme().accent);
        field->showValue(value);
    });
    auto *row = new QHBoxLayout;
    row->addWidget(new QLabel(tr("Temperature")));
    row->addWidget(slider, 1);
    row->addWidget(field);
    m_form->addRow(row);
}

void OptionsPanel::addMask() {
    addSwitch(
        tr("Causal mask"), [this] { return m_document.scene().options.mask.kind == Mask::Causal; },
        [this](bool on) {
            m_document.edit(tr("Mask"), [&](Scene &scene) {
                scene.options.mask = {on ? Mask::Causal : Mask::None};
            });
        });
    addSwitch(
        tr("Click cells to mask them"), [this] { return m_view.isMasking(); },
        [this](bool on) { m_view.setMasking(on); });
    auto *clear = new QPushButton(tr("Unmask every cell"));
    connect(clear, &QPushButton::clicked, this,
            [this] { m_document.edit(tr("Mask"), [](Scene &scene) { scene.options.mask = {}; }); });
    m_form->addRow(clear);
    m_readers.emplace_back([this, clear] {
        m_form->setRowVisible(clear, m_document.scene().options.mask.kind == Mask::Custom);
    });
    addSwitch(
        tr("Add positions (X + P)"),
        [this] { return m_document.scene().options.positions == Positions::Sinusoidal; },
        [this](bool on) {
            m_document.edit(tr("Positions"), [&](Scene &scene) {
                if (scene.group.x.empty())
                    throw Error(
                        tr("Positions are added to X, and this scene gives Q, K and V directly."));
                scene.options.positions = on ? Positions::Sinusoidal : Positions::None;
            });
        });
    // Switching RoPE back on restores the pairing that the scene was opened with.
    const auto rotation = [](const Scene &scene) {
        return hasStage(scene, Stage::QRotated, 0) ? std::optional(scene.options.positions)
                                                   : std::nullopt;
    };
    addSwitch(
        tr("Turn Q and K by place (RoPE)"),
        [=, this] { return rotation(m_document.scene()).has_value(); },
        [=, this](bool on) {
            m_document.edit(tr("Positions"), [&](Scene &scene) {
                scene.options.positions =
                    on ? rotation(m_document.origin()).value_or(Positions::Rope) : Positions::None;
            });
        });
}

void OptionsPanel::addStructure() {
    const auto addPart = [this](const QString &text, const std::function<bool(const Scene &)> &has,
                                void (*set)(Scene &, bool)) {
        addSwitch(
            text, [this, has] { return has(m_document.scene()); },
            [=, this](bool on) {
                m_document.restructure(text, [&](Scene &scene) { set(scene, on); });
            });
    };
    addPart(
        tr("Cross-attention"), [](const Scene &scene) { return scene.context.has_value(); },
        setCrossAttention);
    addPart(
        tr("Biases"),
        [](const Scene &scene) {
            return std::any_of(scene.heads.begin(), scene.heads.end(), [](const Head &head) {
                return head.query.bias.size() + head.key.bias.size() + head.value.bias.size() > 0;
            });
        },
        setBiases);
    addPart(
        tr("Output mixer"), [](const Scene &scene) { return !scene.outputWeights.empty(); },
        setOutputWeights);
    const auto add = [this] {
        if (m_document.restructure(tr("Add Head"), appendHead))
            m_view.showHead(m_document.scene().headCount() - 1);
    };
    const auto remove = [this] {
        const int head = m_view.view().head;
        m_document.restructure(tr("Remove Head"),
                               [head](Scene &scene) { removeHead(scene, head); });
    };
    addButtons(tr("Head"), {{tr("Add"), add}, {tr("Remove"), remove}});
}

void OptionsPanel::addViewSettings() {
    auto *follow = new QComboBox;
    follow->setAccessibleName(tr("Follow"));
    follow->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(follow, &QComboBox::activated, this, [this](int index) {
        m_view.change(
            [&](View &view) { view.follow = index > 0 ? std::optional(index - 1) : std::nullopt; });
    });
    m_readers.emplace_back([this, follow, listed = QStringList()]() mutable {
        if (const QStringList &tokens = m_document.scene().group.tokens;
            std::exchange(listed, tokens) != tokens) {
            follow->clear();
            follow->addItems(QStringList(tr("Everyone")) + tokens);
        }
        follow->setCurrentIndex(m_view.view().follow.value_or(-1) + 1);
    });
    m_form->addRow(tr("Follow"), follow);
    addSpinBox(
        tr("Decimals"), {0, 6}, [this] { return m_document.scene().decimals; },
        [this](int decimals) {
            m_document.edit(tr("Decimals"), [&](Scene &scene) { scene.decimals = decimals; });
        });
    for (int side : {0, 1})
        addSpinBox(
            side == 0 ? tr("Values chart: x") : tr("Values chart: y"), {1, limits::features},
            [this, side] { return m_view.view().framing.planeAxes[side] + 1; },
            [this, side](int column) {
                m_view.change([&](View &view) { view.framing.planeAxes[side] = column - 1; });
            });
}

void OptionsPanel::addRandomise() {
    addSpinBox(
        tr("Seed"), {0, 999999}, [this] { return m_seed; }, [this](int seed) { m_seed = seed; });
    const auto with = [this](void (*randomise)(Scene &, std::uint32_t)) {
        return [this, randomise] {
            m_document.edit(tr("Randomise (seed %1)").arg(m_seed),
                            [&](Scene &scene) { randomise(scene, m_seed); });
            ++m_seed; // So that the next click gives other numbers.
            refresh();
        };
    };
    addButtons(tr("New"), {{tr("Profiles"), with(randomiseProfiles)},
                           {tr("Matrices"), with(randomiseWeights)}});
}

} // namespace attention
