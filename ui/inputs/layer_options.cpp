#include "ui/inputs/layer_options.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/lesson/layer_edits.h"
#include "ui/render/figures/catalog.h"

namespace attention {
namespace {

using Count = OptionForm::Count;
using kernels::MaskView;

bool usesLayerOptions(const Scene &scene) {
    const Options &options = scene.options;
    return scene.hasStream() || options.mask.kind == Mask::Window || options.queryOffset != 0 ||
           options.firstPosition != 0 || options.positions == Positions::Alibi ||
           isRotary(options.positions) || !options.headsOff.isEmpty() ||
           keyGroupCount(scene) < scene.headCount();
}

double positive(double number) {
    if (number <= 0)
        throw Error(tr("must be a positive number"));
    return number;
}

} // namespace

void addPartSwitch(OptionForm &form, Document &document, const QString &text,
                   bool (*has)(const Scene &), void (*set)(Scene &, bool)) {
    form.addSwitch(
        text, [&document, has] { return has(document.scene()); },
        [&document, text, set](bool on) {
            document.restructure(text, [&](Scene &scene) { set(scene, on); });
        });
}

// They stay until the page is turned, so that none vanishes under the hand that switches it off.
bool LayerOptions::areOffered() {
    const View &view = m_view.view();
    if (usesLayerOptions(scene()) || figureOf(scene(), view).chapter == Chapter::Transformer)
        m_offeredOn = view.figure;
    else if (m_offeredOn != view.figure)
        m_offeredOn.clear();
    return !m_offeredOn.isEmpty();
}

int LayerOptions::head() const {
    return std::min(m_view.view().head, scene().headCount() - 1);
}

void LayerOptions::addWhileOffered(const std::function<void()> &add) {
    m_form.addWhile([this] { return areOffered(); }, add);
}

OptionForm::Press LayerOptions::restructuring(const QString &name, const Document::Change &change) {
    return [this, name, change] { m_document.restructure(name, change); };
}

void LayerOptions::addBlock() {
    const auto hasStreamToOffer = [this] { return areOffered() && scene().featureCount() > 0; };
    const auto lacksFeedForward = [this] { return !scene().hasFeedForward(); };
    const auto hasBlock = [this] { return scene().block.has_value(); };
    // Buttons, since unlike the switches below they make and discard numbers.
    const auto add = restructuring(tr("Add Block"), [](Scene &scene) { setBlock(scene, true); });
    const auto remove =
        restructuring(tr("Remove Block"), [](Scene &scene) { setBlock(scene, false); });
    m_form.addWhile(hasStreamToOffer, [&] {
        m_form.addSection(tr("The whole layer"));
        m_form.addWhile(lacksFeedForward, [&] {
            m_form.addButtons(tr("Block"), {{tr("Add"), add}});
        });
        m_form.addWhile(hasBlock, [&] {
            m_form.addButtons(tr("Block"), {{tr("Remove"), remove}});
            addParts();
            addForm();
        });
        addHeadParts();
        m_form.addButtons(tr("Layer"),
                          {{tr("Add"), restructuring(tr("Add Layer"), appendLayer)},
                           {tr("Remove"), restructuring(tr("Remove Layer"), removeLayer)}});
    });
}

void LayerOptions::addParts() {
    const std::pair<QString, bool Options::*> parts[]{
        {tr("Use attention"), &Options::attention},
        {tr("Use the feed-forward step"), &Options::feedForward},
        {tr("Use the residual"), &Options::residual},
        {tr("Use the norms"), &Options::norms}};
    for (const auto &part : parts)
        m_form.addSwitch(
            part.first, [this, part] { return scene().options.*part.second; },
            [this, part](bool on) {
                m_document.edit(part.first, [&](Scene &scene) { scene.options.*part.second = on; });
            });
}

template <class Kind>
void LayerOptions::addKind(const QString &label, Kind BlockForm::*kind, const QStringList &names) {
    m_form.addChoice(
        label, [names] { return names; }, [this, kind] { return int((*scene().block).*kind); },
        [this, label, kind](int index) {
            m_document.restructure(label,
                                   [&](Scene &scene) { (*scene.block).*kind = Kind(index); });
        });
}

void LayerOptions::addForm() {
    addKind(tr("Norm"), &BlockForm::norm, {"LayerNorm", "RMSNorm"});
    addKind(tr("Order"), &BlockForm::order, {tr("Norm before"), tr("Norm after")});
    addKind(tr("Activation"), &BlockForm::activation,
            {"ReLU", "GELU", "SiLU", tr("GELU, by tanh")});
    addPartSwitch(
        m_form, m_document, tr("Gate the hidden units"),
        [](const Scene &scene) { return !scene.blockWeights.gate.empty(); }, setGate);
    addPartSwitch(
        m_form, m_document, tr("Gains in the norms"),
        [](const Scene &scene) {
            return !scene.blockWeights.gain1.empty() || !scene.blockWeights.gain2.empty();
        },
        setNormWeights);
    m_form.addNumber(
        tr("Epsilon"), [this] { return scene().block->epsilon; },
        [this](double epsilon) {
            m_document.restructure(tr("Epsilon"),
                                   [&](Scene &scene) { scene.block->epsilon = positive(epsilon); });
        });
}

void LayerOptions::addHeadParts() {
    addPartSwitch(
        m_form, m_document, tr("Norm the queries and keys"),
        [](const Scene &scene) { return !scene.heads.front().query.gain.empty(); }, setHeadNorms);
    const auto hasFixedTokens = [this] { return !scene().language; };
    m_form.addWhile(hasFixedTokens, [this] {
        addPartSwitch(
            m_form, m_document, tr("Add a bias to each score"),
            [](const Scene &scene) { return !scene.heads.front().scoreBias.empty(); },
            setScoreBiases);
    });
}

void LayerOptions::changeMask(const std::function<void(MaskView &)> &change) {
    m_document.edit(tr("Mask"), [&](Scene &scene) {
        MaskView window = scene.options.mask.view();
        change(window);
        scene.options.mask = Mask::ofWindow(window);
    });
}

// Below 0 stands "all".
void LayerOptions::addReach(const QString &label, int MaskView::*side) {
    m_form.addCount(
        label,
        [this, side] {
            const int reach = scene().options.mask.view().*side;
            return Count{reach == Mask::unlimited ? -1 : reach, -1, limits::position};
        },
        [this, side](int reach) {
            changeMask(
                [&](MaskView &window) { window.*side = reach < 0 ? Mask::unlimited : reach; });
        },
        tr("all"));
}

void LayerOptions::addWindow() {
    const auto slides = [this] {
        const MaskView window = scene().options.mask.view();
        return window.before != Mask::unlimited ||
               (window.after != Mask::unlimited && window.after != 0);
    };
    const auto slide = [this](bool on) {
        changeMask([on](MaskView &window) {
            window.before = on ? 1 : Mask::unlimited;
            window.after = window.after == 0 ? 0 : window.before; // A causal mask stays one.
        });
    };
    const auto padding = [this] {
        const int keys = scene().keyCount();
        return Count{std::max(0, keys - scene().options.mask.length), 0, keys - 1};
    };
    const auto pad = [this](int keys) {
        const int length = keys == 0 ? Mask::unlimited : scene().keyCount() - keys;
        changeMask([length](MaskView &window) { window.length = length; });
    };
    addWhileOffered([&] {
        m_form.addSwitch(tr("Sliding window"), slides, slide);
        m_form.addWhile(slides, [this] {
            addReach(tr("Keys before"), &MaskView::before);
            addReach(tr("Keys after"), &MaskView::after);
        });
        m_form.addCount(tr("Padded keys"), padding, pad, tr("none"));
    });
}

void LayerOptions::addPlace(const QString &label, int Options::*place) {
    m_form.addCount(
        label,
        [this, place] {
            return Count{scene().options.*place, 0, limits::position};
        },
        [this, label, place](int value) {
            m_document.edit(label, [&](Scene &scene) { scene.options.*place = value; });
        });
}

void LayerOptions::setPositions(Positions positions) {
    m_document.edit(tr("Positions"), [&](Scene &scene) { scene.options.positions = positions; });
}

void LayerOptions::addPositionSwitch(const QString &text, Positions on, Positions off) {
    m_form.addSwitch(
        text, [this, on] { return scene().options.positions == on; },
        [this, on, off](bool isOn) { setPositions(isOn ? on : off); });
}

void LayerOptions::addRope() {
    const auto turns = [this] { return isRotary(scene().options.positions); };
    // Switching it back on restores the pairing that the scene was opened with.
    m_form.addSwitch(tr("Turn Q and K by place (RoPE)"), turns, [this](bool on) {
        const Positions opened = m_document.origin().options.positions;
        setPositions(!on ? Positions::None : isRotary(opened) ? opened : Positions::Rope);
    });
    const auto base = [this] { return scene().options.ropeBase; };
    const auto setBase = [this](double typed) {
        m_document.edit(tr("RoPE Base"),
                        [&](Scene &scene) { scene.options.ropeBase = positive(typed); });
    };
    m_form.addWhile(turns, [&] {
        addPositionSwitch(tr("Pair neighbouring columns"), Positions::RopeInterleaved,
                          Positions::Rope);
        m_form.addNumber(tr("RoPE base"), base, setBase);
    });
}

void LayerOptions::addPositions() {
    addWhileOffered([this] {
        addRope();
        addPositionSwitch(tr("Lower far scores (ALiBi)"), Positions::Alibi, Positions::None);
        addPlace(tr("First position"), &Options::firstPosition);
        addPlace(tr("Query offset"), &Options::queryOffset);
    });
}

void LayerOptions::addHeadOptions() {
    const auto hasValues = [this] { return scene().valueWidth(head()) > 0; };
    const auto isUsed = [this] { return !scene().isOff(head()); };
    const auto use = [this](bool on) {
        m_document.edit(on ? tr("Switch Head On") : tr("Switch Head Off"), [&](Scene &scene) {
            switchHead(scene.options, scene.placeOf(head(), scene.shownLayer()), on);
        });
    };
    const auto hasSeveral = [this] { return scene().headCount() > 1; };
    const auto groups = [this] { return Count{keyGroupCount(scene()), 1, scene().headCount()}; };
    const auto regroup = [this](int count) {
        m_document.restructure(tr("Key Groups"), [&](Scene &scene) { setKeyGroups(scene, count); });
    };
    addWhileOffered([&] {
        m_form.addWhile(hasValues, [&] { m_form.addSwitch(tr("Use this head"), isUsed, use); });
        m_form.addWhile(hasSeveral, [&] { m_form.addCount(tr("Key groups"), groups, regroup); });
    });
}

} // namespace attention
