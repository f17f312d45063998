#include "ui/inputs/options_panel.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/lesson/edits.h"
#include "core/scene/random_scene.h"
#include "ui/controls/appearance.h"
#include "ui/controls/number_field.h"
#include "ui/controls/value_slider.h"
#include "ui/render/figures/catalog.h"

#include <QLabel>
#include <QPushButton>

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
        m_form = new OptionForm(m_document);
        m_layerOptions.emplace(*m_form, m_document, m_view);
        m_layerOptions->addBlock();
        m_form->addSection(tr("Attention"));
        addScale();
        addTemperature();
        addMask();
        addPositions();
        m_form->addSection(tr("Structure"));
        addStructure();
        m_form->addSection(tr("View"));
        addViewSettings();
        m_form->addSection(tr("Randomise"));
        addRandomise();
        setWidget(m_form);
    }
    refresh();
}

void OptionsPanel::refresh() {
    if (isVisible() && m_view.view().head < m_document.scene().headCount())
        m_form->refresh();
}

void OptionsPanel::addScale() {
    m_form->addSwitch(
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
    m_form->addWidgets({new QLabel(tr("Temperature")), slider, field}, [this, slider, field] {
        const double value = m_document.scene().options.temperature;
        slider->showValue(value, m_document.origin().options.temperature, {0.05, 5},
                          currentTheme().accent);
        field->showValue(value);
    });
}

void OptionsPanel::addMask() {
    m_form->addSwitch(
        tr("Causal mask"), [this] { return m_document.scene().options.mask.view().after == 0; },
        [this](bool on) {
            m_document.edit(tr("Mask"), [&](Scene &scene) {
                kernels::MaskView window = scene.options.mask.view();
                window.after = on ? 0 : window.before == 0 ? 1 : window.before;
                scene.options.mask = Mask::ofWindow(window);
            });
        });
    m_layerOptions->addWindow();
    m_form->addSwitch(
        tr("Click cells to mask them"), [this] { return m_view.isMasking(); },
        [this](bool on) { m_view.setMasking(on); });
    auto *clear = new QPushButton(tr("Unmask every cell"));
    connect(clear, &QPushButton::clicked, this,
            [this] { m_document.edit(tr("Mask"), [](Scene &scene) { scene.options.mask = {}; }); });
    m_form->addWhile([this] { return m_document.scene().options.mask.kind == Mask::Custom; },
                     [&] { m_form->addWidgets({clear}); });
}

void OptionsPanel::addPositions() {
    m_form->addSwitch(
        tr("Add positions (X + P)"),
        [this] { return m_document.scene().options.positions == Positions::Sinusoidal; },
        [this](bool on) {
            m_document.edit(tr("Positions"), [&](Scene &scene) {
                if (scene.featureCount() == 0)
                    throw Error(
                        tr("Positions are added to X, and this scene gives Q, K and V directly."));
                scene.options.positions = on ? Positions::Sinusoidal : Positions::None;
            });
        });
    m_layerOptions->addPositions();
}

void OptionsPanel::addStructure() {
    addPartSwitch(
        *m_form, m_document, tr("Cross-attention"),
        [](const Scene &scene) { return scene.context.has_value(); }, setCrossAttention);
    addPartSwitch(
        *m_form, m_document, tr("Biases"),
        [](const Scene &scene) {
            return std::any_of(scene.heads.begin(), scene.heads.end(), [](const Head &head) {
                return head.query.bias.size() + head.key.bias.size() + head.value.bias.size() > 0;
            });
        },
        setBiases);
    addPartSwitch(
        *m_form, m_document, tr("Output mixer"),
        [](const Scene &scene) { return !scene.outputWeights.empty(); }, setOutputWeights);
    const auto add = [this] {
        if (m_document.restructure(tr("Add Head"), appendHead))
            m_view.showHead(m_document.scene().headCount() - 1);
    };
    const auto remove = [this] {
        const int head = m_view.view().head;
        m_document.restructure(tr("Remove Head"),
                               [head](Scene &scene) { removeHead(scene, head); });
    };
    m_form->addButtons(tr("Head"), {{tr("Add"), add}, {tr("Remove"), remove}});
    m_layerOptions->addHeadOptions();
}

void OptionsPanel::addViewSettings() {
    m_form->addChoice(
        tr("Follow"),
        [this] { return QStringList(tr("Everyone")) + m_document.scene().group.tokens; },
        [this] { return m_view.view().follow.value_or(-1) + 1; },
        [this](int index) {
            m_view.change([&](View &view) {
                view.follow = index > 0 ? std::optional(index - 1) : std::nullopt;
            });
        });
    m_form->addCount(
        tr("Decimals"),
        [this] {
            return OptionForm::Count{m_document.scene().decimals, 0, 6};
        },
        [this](int decimals) {
            m_document.edit(tr("Decimals"), [&](Scene &scene) { scene.decimals = decimals; });
        });
    const auto plotsValues = [this] {
        const QString &figure = m_view.view().figure;
        return figure == "chart:values" || pageOf(figure) == "page:output";
    };
    const auto addAxis = [this](const QString &label, int side) {
        const auto get = [this, side] {
            return OptionForm::Count{m_view.view().framing.planeAxes[side] + 1, 1,
                                     limits::features};
        };
        m_form->addCount(label, get, [this, side](int column) {
            m_view.change([&](View &view) { view.framing.planeAxes[side] = column - 1; });
        });
    };
    m_form->addWhile(plotsValues, [&] {
        addAxis(tr("Values chart: x"), 0);
        addAxis(tr("Values chart: y"), 1);
    });
}

void OptionsPanel::addRandomise() {
    m_form->addCount(
        tr("Seed"),
        [this] {
            return OptionForm::Count{m_seed, 0, 999999};
        },
        [this](int seed) { m_seed = seed; });
    const auto with = [this](void (*randomise)(Scene &, std::uint32_t)) {
        return [this, randomise] {
            m_document.edit(tr("Randomise (seed %1)").arg(m_seed),
                            [&](Scene &scene) { randomise(scene, m_seed); });
            ++m_seed; // So that the next click gives other numbers.
            refresh();
        };
    };
    m_form->addButtons(tr("New"), {{tr("Profiles"), with(randomiseProfiles)},
                                   {tr("Matrices"), with(randomiseWeights)}});
}

} // namespace attention
