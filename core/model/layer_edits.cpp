#include "core/model/layer_scene.h"

#include "core/graph/snapshot.h"
#include "core/lesson/lesson_record.h"
#include "core/scene/inputs.h"

namespace attention {
namespace {

[[noreturn]] void refuse(const QString &cause) {
    throw Error(tr("the rest of the model cannot run on this layer: %1").arg(cause));
}

// Saved without its block, a layer's X may be the stream or the first norm of it.
void requireFit(const Scene &edited) {
    const ModelSource &source = *edited.model;
    const Scene &given = source.given ? *source.given : edited;
    if (edited.group.x.empty() || (!edited.block && !source.isRunning) ||
        std::ranges::any_of(edited.heads, [](const Head &head) {
            return head.isDirect() || head.hasGivenWeights();
        }))
        refuse(tr("it was saved without the model’s numbers"));
    if (edited.queryCount() != given.queryCount() || edited.keyCount() != given.keyCount() ||
        edited.context.has_value() != (source.layer.kind == AttentionKind::Cross))
        refuse(tr("its tokens are no longer the model’s"));
    const int width = source.sizes ? source.sizes->width : given.featureCount();
    for (const Axis axis : {Axis::Features, Axis::KeyFeatures, Axis::CombinedColumns})
        if (axisLength(edited, axis, 0) != width)
            refuse(tr("its features are no longer the model’s"));
}

int sharedTokens(const TokenGroup &first, const TokenGroup &second) {
    return int(std::ranges::mismatch(first.tokens, second.tokens).in1 - first.tokens.begin());
}

// `fresh`, with those cells of `edited` that lie within `shared` and differ from `given`.
Matrix overlaid(Matrix fresh, const Matrix &edited, const Matrix *given, Shape shared) {
    for (int i = 0; i < shared.rows; ++i)
        for (int j = 0; j < shared.columns; ++j)
            if (!given || edited(i, j) != (*given)(i, j))
                fresh.set(i, j, edited(i, j));
    return fresh;
}

Mask overlaid(const Scene &fresh, const Mask &edited, Shape shared) {
    Mask mask{Mask::Custom, fresh.keyCount()};
    for (int query = 0; query < fresh.queryCount(); ++query)
        for (int key = 0; key < fresh.keyCount(); ++key)
            mask.allowed +=
                char(query < shared.rows && key < shared.columns ? edited.allows(query, key)
                                                                 : fresh.allows(query, key));
    return mask;
}

void takeTokens(const TokenGroup &fresh, TokenGroup &group) {
    group.tokens = fresh.tokens;
    group.segments = fresh.segments;
    group.colours = {};
}

// `layer` with all in which `current` differs from `untouched` that depends on neither the layer
// nor the tokens.
Scene withWordsAndOptions(Scene layer, const Scene &current, const Scene &untouched) {
    const auto keep = [&](auto member) {
        if (current.*member != untouched.*member)
            layer.*member = current.*member;
    };
    layer.model->head = current.model->head;
    keep(&Scene::title);
    keep(&Scene::story);
    keep(&Scene::glossary);
    keep(&Scene::decimals);
    keep(&Scene::sliderRange);
    OptionChanges options = optionChanges(untouched.options, current.options);
    if (current.options.mask.kind == Mask::Custom &&
        (current.group.tokens != layer.group.tokens ||
         current.keyGroup().tokens != layer.keyGroup().tokens))
        options.mask.reset();
    options.headsOff = current.options.headsOff;
    layer.options = withChanges(layer.options, options);
    return layer;
}

} // namespace

Scene withEditsOf(const Scene &fresh, const Scene &edited) {
    requireFit(edited);
    const Scene *given = edited.model->given ? &*edited.model->given : nullptr;
    const Scene &read = given ? *given : edited;
    if (edited.featureCount() != fresh.featureCount())
        refuse(tr("its features are no longer the model’s"));
    const Shape shared{sharedTokens(read.group, fresh.group),
                       sharedTokens(read.keyGroup(), fresh.keyGroup())};

    Scene scene = edited;
    scene.model = fresh.model;
    scene.model->head = edited.model->head;
    takeTokens(fresh.group, scene.group);
    if (scene.context)
        takeTokens(*fresh.context, *scene.context);
    for (const Cell &input : inputsOf(edited)) {
        const StageInfo &info = stageInfo(input.stage);
        if (info.rows != Axis::Queries && info.rows != Axis::Keys)
            continue;
        *inputMatrix(scene, input) =
            overlaid(input.isInputOf(fresh) ? *inputMatrix(fresh, input)
                                            : Matrix(fresh.queryCount(), fresh.keyCount()),
                     *inputMatrix(edited, input),
                     given && input.isInputOf(*given) ? inputMatrix(*given, input) : nullptr,
                     {info.rows == Axis::Queries ? shared.rows : shared.columns,
                      info.columns == Axis::Keys ? shared.columns : fresh.featureCount()});
    }
    if (given && edited.options.mask == given->options.mask)
        scene.options.mask = fresh.options.mask;
    else if (edited.options.mask.kind == Mask::Custom)
        scene.options.mask = overlaid(fresh, edited.options.mask, shared);
    if (scene.group.tokens != edited.group.tokens || scene.keyCount() != edited.keyCount())
        scene.goal.reset();
    if (!edited.model->isRunning && !edited.hasFeedForward() && edited.layerCount() == 1) {
        scene.blockWeights = fresh.blockWeights; // The file left the feed-forward step out.
        scene.blockWeights.gain1 = edited.blockWeights.gain1;
        scene.blockWeights.bias1 = edited.blockWeights.bias1;
    }
    return scene;
}

Scene withUsersWork(const Scene &fresh, Scene current, const Scene &untouched) {
    Scene scene = withWordsAndOptions(fresh, current, untouched);
    const ModelSource &source = *current.model;
    if (source.layer != fresh.model->layer || (!source.isRunning && isAsModelGave(current)))
        return scene;
    if (!source.given)
        current.model->given = SharedScene(untouched);
    failureOf([&] { scene = withEditsOf(fresh, current); });
    return scene;
}

Intervention interventionOf(const Scene &scene) {
    Intervention intervention{scene.options.headsOff, scene.model->layer};
    if (isAsModelGave(scene))
        return intervention;
    requireFit(scene);
    if (const auto &sizes = scene.model->sizes) // The user may have added heads or layers.
        intervention.headsOff.removeIf([&](const HeadPlace &place) {
            return scene.hasHead(place) &&
                   (place.layer != scene.model->layer || place.head >= sizes->heads);
        });
    intervention.replacement = [edited = SharedScene(scene)](const ModelRun &run) {
        const Snapshot snapshot(withEditsOf(layerScene(run, edited->model->layer), *edited));
        const Cell result(edited->block ? Stage::BlockOutput : Stage::Combined, 0, Cell::all,
                          Cell::all, edited->layerCount() - 1 - edited->shownLayer());
        return snapshot.values(snapshot.graph()[result]).matrix();
    };
    return intervention;
}

} // namespace attention
