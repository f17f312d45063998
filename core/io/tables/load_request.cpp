#include "core/io/tables/load_request.h"

#include "core/base/limits.h"
#include "core/io/files/parse_file.h"
#include "core/io/tables/grid_table.h"
#include "core/io/tables/mask_load.h"
#include "core/io/tables/torch_attention.h"

namespace attention {
namespace {

/// An array's axes, by their meaning.
struct Axes {
    qint64 layers = 1, heads = 0, rows = 1, columns = 1; ///< no heads without such an axis
};

QList<qint64> withoutOnes(QList<qint64> shape) {
    shape.removeAll(1);
    return shape;
}

bool takesHeads(const LoadRequest &request) {
    return request.target.kind == LoadTarget::Input && stageInfo(request.target.stage).perHead;
}

// The last two axes are the matrix, and the others are dropped if their length is 1. So is one of
// the last two, as in (tokens, 1, width), unless `headsAreKnown` says that this is a single query.
Axes axesOf(const LoadRequest &request, bool headsAreKnown = false) {
    const QList<qint64> &shape = request.contents.array->shape;
    const qsizetype count = shape.size();
    Axes axes{1, 0, shape.value(count - 2, 1), shape.value(count - 1, 1)};
    const QList<qint64> outer = withoutOnes(shape.mid(0, std::max<qsizetype>(count - 2, 0))),
                        all = withoutOnes(shape);
    if (outer.isEmpty())
        return axes;
    if (request.target.is(Stage::Weights) &&
        (count > 3 || axes.rows > 1 || outer[0] != axes.columns)) {
        // (layers, batch, heads, …), or (layers, heads, …), or (heads, …).
        axes.heads = shape[count - 3];
        axes.layers = count > 3 ? shape[0] : 1;
        if (count < 5 || withoutOnes(shape.mid(1, count - 4)).isEmpty())
            return axes;
    } else if (all.size() <= 2 && (!takesHeads(request) || (axes.rows == 1 && !headsAreKnown))) {
        return {1, 0, all[0], all.value(1, 1)};
    } else if (outer.size() == 1 && takesHeads(request)) {
        axes.heads = outer[0];
        return axes;
    }
    throw Error(tr("the array is %1, which holds a whole batch; save one example of it")
                    .arg(request.contents.array->shapeText()));
}

QList<TableLoad> sliced(const LoadRequest &request, const LoadOptions &options,
                        bool headsAreKnown) {
    const Array &array = *request.contents.array;
    const Axes axes = axesOf(request, headsAreKnown);
    const int layer = request.target.is(Stage::Weights) ? options.layer : 0;
    checkShape({axes.rows, axes.columns});
    if (layer >= axes.layers)
        throw Error(tr("there is no layer %1; the array has %2").arg(layer + 1).arg(axes.layers));
    if (axes.heads > limits::heads)
        throw Error(trn("the array is %1, but a scene has at most %n {head|heads}", limits::heads)
                        .arg(array.shapeText()));
    if (axes.heads * axes.rows * axes.columns * qint64(sizeof(double)) > limits::fileBytes)
        throw Error(tr("the heads of one layer need more than the limit of %1 MB")
                        .arg(limits::fileBytes >> 20));
    QStringList notes;
    if (axes.heads > 0)
        notes << trn("The array is %1, and was read as %n {head|heads} of %2×%3.", axes.heads)
                     .arg(array.shapeText())
                     .arg(axes.rows)
                     .arg(axes.columns);
    else if (array.shape.size() > 2)
        notes << tr("The array is %1, and was read as %2×%3.")
                     .arg(array.shapeText())
                     .arg(axes.rows)
                     .arg(axes.columns);
    if (axes.layers > 1)
        notes << tr("This is layer %1 of %2.").arg(layer + 1).arg(axes.layers);
    QList<TableLoad> loads;
    for (int head = 0; head < std::max<qint64>(axes.heads, 1); ++head) {
        try {
            const Matrix matrix = array.matrix(layer * axes.heads + head, axes.rows, axes.columns,
                                               request.target.kind == LoadTarget::Mask);
            loads << TableLoad{request.target.stage,
                               axes.heads > 0 ? head : request.head,
                               request.source,
                               {matrix, {}, {}, notes},
                               int(axes.heads)};
        } catch (const Error &error) {
            throw axes.heads > 0 ? error.within(tr("head %1").arg(head + 1)) : error;
        }
    }
    return loads;
}

QList<TableLoad> loadsOfOne(const LoadRequest &request, const LoadOptions &options,
                            bool headsAreKnown) {
    if (request.target.kind == LoadTarget::Attention)
        return torchAttentionLoads(request.file, request.source, options.heads);
    if (request.file.name.endsWith(packedWeights))
        throw Error(tr("this packs Q, K and V of every head; load it as attention"));
    const Contents &contents = request.contents;
    const bool isMask = request.target.kind == LoadTarget::Mask;
    if (contents.roles && request.target.is(Stage::Weights) && options.layer > 0)
        throw Error(tr("there is no layer %1; a table has one").arg(options.layer + 1));
    QList<TableLoad> loads =
        contents.array
            ? sliced(request, options, headsAreKnown)
            : QList<TableLoad>{
                  {request.target.stage, request.head, request.source,
                   contents.table ? *contents.table : cells::tableOf(*contents.roles, isMask)}};
    for (TableLoad &load : loads) {
        load.isMask = isMask;
        load.bringsTraits = options.newTraits;
        if (request.swapped)
            load.table = load.table.transposed();
        if (isMask)
            load.table = allowedBy(load.table, options.trueHides);
    }
    return loads;
}

// Tokens that fit only the keys are a whole text, of which the queries are the end.
void nameTokens(TableLoad &load, const QStringList &tokens, const QStringList &keyTokens,
                int queries, int keys) {
    if (!tokens.isEmpty() && tokens.size() != queries && tokens.size() != keys)
        throw Error(trn("%n {token is|tokens are} named, but there are %1", tokens.size())
                        .arg(queries > 0 ? queries : keys));
    if (!keyTokens.isEmpty() && keys > 0 && keyTokens.size() != keys)
        throw Error(
            trn("%n {key is|keys are} named, but there are %1", keyTokens.size()).arg(keys));
    const auto name = [&](Axis axis, QStringList &labels, int length) {
        const QStringList &names = axis == Axis::Keys && !keyTokens.isEmpty() ? keyTokens : tokens;
        if (axis == Axis::Queries ? names.size() >= length
                                  : axis == Axis::Keys && names.size() == length)
            labels = names.last(length).replaceInStrings(" ", "␣").replaceInStrings("\n", "↵");
    };
    name(stageInfo(load.stage).rows, load.table.rowLabels, load.table.matrix.rows());
    name(stageInfo(load.stage).columns, load.table.columnLabels, load.table.matrix.columns());
}

// By the first table along it; 0 without one.
int lengthOf(Axis axis, const QList<TableLoad> &loads) {
    for (const TableLoad &load : loads) {
        const StageInfo &info = stageInfo(load.stage);
        if (!load.isMask && (info.rows == axis || info.columns == axis))
            return info.rows == axis ? load.table.matrix.rows() : load.table.matrix.columns();
    }
    return 0;
}

} // namespace

QString LoadTarget::name() const {
    return kind == Input ? stageInfo(stage).name : kind == Mask ? "mask" : "attention";
}

QList<LoadTarget> loadTargets() {
    QList<LoadTarget> targets;
    for (const Stage stage : loadableStages())
        targets << LoadTarget{LoadTarget::Input, stage};
    return targets << LoadTarget{LoadTarget::Mask} << LoadTarget{LoadTarget::Attention};
}

int LoadRequest::layerCount() const {
    const bool hasLayers =
        target.is(Stage::Weights) && contents.array && contents.array->shape.size() > 3;
    return hasLayers ? int(std::min<qint64>(contents.array->shape[0], limits::tokens)) : 1;
}

bool LoadRequest::fitsEitherLayout() const {
    const QList<qint64> shape =
        contents.array ? withoutOnes(contents.array->shape) : QList<qint64>();
    return isWeights(target.stage) && isArrayFile(file.path) && shape.size() > 1 &&
           shape.last() == shape[shape.size() - 2];
}

LoadRequest readRequest(const QString &text, int head, const cells::RoleChoice &choice) {
    const QString name = text.section('=', 0, 0), source = text.section('=', 1);
    bool isNumber = true;
    if (name.contains('@'))
        head = name.section('@', 1).toUShort(&isNumber) - 1;
    if (source.isEmpty() || !isNumber)
        throw Error(tr("%1 is not STAGE=FILE, as in x=poll.csv").arg(quotedName(text)));
    QStringList names;
    for (const LoadTarget &target : loadTargets())
        names << target.name();
    const qsizetype index = names.indexOf(name.section('@', 0, 0).toLower());
    if (index < 0)
        throw Error(tr("%1 cannot be loaded; %2").arg(quotedName(name), offerChoices(name, names)));
    LoadRequest request{loadTargets().at(index), head, source, TableSource::parse(source)};
    if (request.target.kind == LoadTarget::Attention)
        request.file = findTorchAttention(request.file);
    request.contents = readContents(request.file, choice);
    return request;
}

QList<TableLoad> loadsOf(const QList<LoadRequest> &requests, const LoadOptions &options) {
    const auto eachRequest = [&](const std::function<void(const LoadRequest &)> &work) {
        for (const LoadRequest &request : requests)
            within(request.source, [&] { work(request); });
    };
    bool headsAreKnown = false;
    eachRequest([&](const LoadRequest &request) {
        headsAreKnown |= request.contents.array && takesHeads(request) && axesOf(request).heads > 0;
    });
    QList<TableLoad> loads;
    eachRequest(
        [&](const LoadRequest &request) { loads << loadsOfOne(request, options, headsAreKnown); });

    const int queries = lengthOf(Axis::Queries, loads), keys = lengthOf(Axis::Keys, loads);
    if (queries + keys == 0 && !options.tokens.isEmpty())
        throw Error(tr("tokens are named, but no table has a row for each token"));
    eachRequest([&](const LoadRequest &request) {
        for (TableLoad &load : loads)
            if (const Axis rows = stageInfo(load.stage).rows;
                load.source == request.source && !load.isMask &&
                (rows == Axis::Queries || rows == Axis::Keys))
                nameTokens(load,
                           options.tokens.isEmpty() ? request.contents.tokens : options.tokens,
                           request.contents.keyTokens, queries, keys);
    });
    return loads;
}

} // namespace attention
