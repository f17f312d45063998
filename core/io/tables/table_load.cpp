#include "core/io/tables/table_load.h"

#include "core/graph/graph.h"
#include "core/io/tables/label_match.h"
#include "core/io/tables/load_structure.h"
#include "core/io/tables/table_file.h"
#include "core/scene/cell.h"
#include "core/scene/validate.h"

#include <map>

namespace attention {
namespace {

// In the order of loading: whatever comes first on an axis sets its length and names.
constexpr std::array loadable{Stage::X,  Stage::ContextX, Stage::WQ, Stage::WK, Stage::WV,
                              Stage::BQ, Stage::BK,       Stage::BV, Stage::Q,  Stage::K,
                              Stage::V,  Stage::WO,       Stage::BO};

void requireLoadable(Stage stage) {
    if (std::ranges::count(loadable, stage) > 0)
        return;
    QStringList names;
    for (const Stage each : loadable)
        names << stageInfo(each).name;
    throw Error(tr("%1 is computed and cannot be loaded; the inputs are %2")
                    .arg(stageInfo(stage).name, names.join(", ")));
}

// Puts tables into a scene from which the inputs they replace have been taken out. Every matrix
// along one axis must agree in length and, where it has names, in those.
class Loader {
public:
    Loader(Scene &scene, WeightsLayout layout) : m_scene(scene), m_layout(layout) {
        for (const Stage stage : loadable)
            for (int head = 0; head < (stageInfo(stage).perHead ? scene.headCount() : 1); ++head)
                if (stage != Stage::ContextX || scene.context)
                    keep(stage, head);
    }

    LoadReport place(const TableLoad &load) {
        const StageInfo &info = stageInfo(load.stage);
        LoadReport report{load.stage, load.head, load.source, load.table};
        orient(report);
        if (info.rows == Axis::ConcatColumns) {
            storeLabels(); // W_O's rows are named after the value columns, which may be new.
            stateOf(info.rows, 0) = {m_scene.concatenatedWidth(), tr("the heads' outputs"),
                                     axisLabels(m_scene, info.rows, 0)};
        }
        refuseTransposed(report);
        fit(report, info.rows, true);
        fit(report, info.columns, false);
        storageOf(m_scene, load.stage, load.head) = report.table.matrix;
        return report;
    }

    // Writes the names of every axis into the scene. Old names stay only if they still fit.
    void storeLabels() {
        for (const auto &[key, state] : m_axes) {
            QStringList *labels = labelsOf(key.first, key.second);
            if (!labels || state.length == 0)
                continue;
            if (!state.names.isEmpty())
                *labels = state.names;
            else if (labels->size() != state.length)
                labels->clear();
            if (key.first == Axis::Queries || key.first == Axis::Keys)
                while (labels->size() < state.length)
                    *labels << (key.first == Axis::Keys ? "c" : "t") +
                                   QString::number(labels->size() + 1);
        }
    }

private:
    struct AxisState {
        int length = 0; ///< 0 until a matrix sets it
        QString owner;  ///< that matrix
        QStringList names;
        int acrossOwner = 0; ///< the owner's other length, if it was loaded
    };

    AxisState &stateOf(Axis axis, int head) {
        const bool perHead =
            axis == Axis::QueryColumns || axis == Axis::KeyColumns || axis == Axis::ValueColumns;
        return m_axes[{canonicalAxis(m_scene, axis), perHead ? head : 0}];
    }

    QStringList *labelsOf(Axis axis, int head) {
        TokenGroup &keys = m_scene.context ? *m_scene.context : m_scene.group;
        switch (axis) {
        case Axis::Queries:
            return &m_scene.group.tokens;
        case Axis::Keys:
            return &keys.tokens;
        case Axis::Features:
            return &m_scene.group.features;
        case Axis::KeyFeatures:
            return &keys.features;
        case Axis::QueryColumns:
            return &m_scene.heads[head].query.labels;
        case Axis::KeyColumns:
            return &m_scene.heads[head].key.labels;
        case Axis::ValueColumns:
            return &m_scene.heads[head].value.labels;
        default:
            return nullptr;
        }
    }

    // Query and key columns pair up by position, so each fixes the other's length.
    static std::optional<Axis> partnerOf(Axis axis) {
        if (axis == Axis::QueryColumns || axis == Axis::KeyColumns)
            return axis == Axis::QueryColumns ? Axis::KeyColumns : Axis::QueryColumns;
        return std::nullopt;
    }

    // A matrix that stays holds its axes to the scene's lengths and names.
    void keep(Stage stage, int head) {
        const Matrix &matrix = storageOf(m_scene, stage, head);
        if (matrix.empty())
            return;
        const StageInfo &info = stageInfo(stage);
        const auto hold = [&](Axis axis, int owner, int length) {
            const QStringList *labels = labelsOf(axis, owner);
            stateOf(axis, owner) = {length, info.name, labels ? *labels : QStringList()};
        };
        hold(info.rows, head, matrix.rows());
        hold(info.columns, head, matrix.columns());
        if (const auto partner = partnerOf(info.columns))
            hold(*partner, head, matrix.columns());
        // W_O's rows depend on the order of the value columns, though not on each head's width.
        for (int each = 0; stage == Stage::WO && each < m_scene.headCount(); ++each)
            stateOf(Axis::ValueColumns, each).names = m_scene.heads[each].value.labels;
    }

    void orient(LoadReport &report) const {
        Table &table = report.table;
        if (isWeights(report.stage)) {
            report.transposed = m_layout == WeightsLayout::OutIn;
            table.notes << (report.transposed
                                ? tr("Read as out × in: the file has a row per output.")
                                : tr("Read as in × out: the file has a row per input."));
        } else if (stageInfo(report.stage).rows == Axis::Single) {
            report.transposed = table.matrix.columns() == 1 && table.matrix.rows() > 1;
            if (!report.transposed && table.matrix.rows() > 1)
                throw Error(tr("a bias is one row or one column, but this is %1")
                                .arg(shapeText(table.matrix)));
        }
        if (report.transposed)
            table = table.transposed();
    }

    void refuseTransposed(const LoadReport &report) {
        const StageInfo &info = stageInfo(report.stage);
        if (info.rows == Axis::Single)
            return;
        const AxisState &rows = stateOf(info.rows, report.head);
        const AxisState &columns = stateOf(info.columns, report.head);
        const Table &table = report.table;
        const auto fits = [&](int down, int across) {
            return (rows.length == 0 || rows.length == down) &&
                   (columns.length == 0 || columns.length == across);
        };
        const auto named = [&](const QStringList &down, const QStringList &across) {
            return shareAnyName(rows.names, down) || shareAnyName(columns.names, across);
        };
        const bool fitsAsGiven = fits(table.matrix.rows(), table.matrix.columns());
        if (named(table.rowLabels, table.columnLabels) ||
            !fits(table.matrix.columns(), table.matrix.rows()) ||
            (fitsAsGiven && !named(table.columnLabels, table.rowLabels)))
            return;
        const QString remedy = !isWeights(report.stage) ? tr("it needs a row per token")
                               : report.transposed      ? tr("use the weights layout in-out")
                                                        : tr("use the weights layout out-in");
        const Matrix stored = report.transposed ? table.matrix.transposed() : table.matrix;
        throw Error((fitsAsGiven
                         ? tr("by its names, this %1 table fits %2 only when transposed; %3")
                         : tr("this %1 table fits %2 only when transposed; %3"))
                        .arg(shapeText(stored), info.name, remedy));
    }

    // Brings the table's rows or columns into the order of the axis.
    void fit(LoadReport &report, Axis axis, bool ofRows) {
        if (axis == Axis::Single)
            return;
        Table &table = report.table;
        AxisState &state = stateOf(axis, report.head);
        QStringList &given = ofRows ? table.rowLabels : table.columnLabels;
        const bool fileRows = ofRows != report.transposed;
        const int length = ofRows ? table.matrix.rows() : table.matrix.columns();
        const QStringList names =
            state.names.isEmpty() ? defaultNames(axis, report, given) : state.names;

        const bool byName = shareAnyName(names, given);
        if (byName) {
            const auto order = findNames(names, given);
            if (!order || names.size() != given.size())
                throw wrongNames(axis, fileRows, names, given, state);
            const Matrix old = table.matrix;
            table.matrix = Matrix::generate(old.rows(), old.columns(), [&](int row, int column) {
                return ofRows ? old((*order)[row], column) : old(row, (*order)[column]);
            });
            table.notes << (fileRows ? tr("Its rows were matched by name.")
                                     : tr("Its columns were matched by name."));
        }
        if (state.length == 0) {
            state = {length, stageInfo(report.stage).name, state.names,
                     ofRows ? table.matrix.columns() : table.matrix.rows()};
            if (const auto partner = partnerOf(axis))
                stateOf(*partner, report.head) = {length, state.owner, {}, state.acrossOwner};
        } else if (state.length != length) {
            throw wrongLength(report, fileRows, length, state);
        }
        if (!byName)
            adoptNames(report, axis, fileRows, given);
    }

    // An exported table of an unlabelled scene has names such as x1 and x2, maybe since reordered.
    QStringList defaultNames(Axis axis, const LoadReport &report, const QStringList &given) {
        const QStringList *labels = labelsOf(axis, report.head);
        if (!labels || !labels->isEmpty() || axis == Axis::Queries || axis == Axis::Keys)
            return {};
        QStringList names;
        for (int index = 0; index < given.size(); ++index)
            names << axisLabel(m_scene, axis, report.head, index);
        return findNames(names, given) ? names : QStringList();
    }

    void adoptNames(LoadReport &report, Axis axis, bool fileRows, const QStringList &given) {
        AxisState &state = stateOf(axis, report.head);
        const StageInfo &info = stageInfo(report.stage);
        // Traits are named by x, and a head's columns by its weights.
        const bool mayRename =
            info.rows != Axis::Single && (!isWeights(report.stage) || axis != info.rows);
        QStringList &notes = report.table.notes;
        if (given.isEmpty()) {
            notes << (fileRows ? tr("Its rows have no names and were taken in order.")
                               : tr("Its columns have no names and were taken in order."));
        } else if (state.names.isEmpty()) {
            state.names = given;
        } else {
            notes << (fileRows
                          ? tr("Its rows have none of the names %1 and were taken in order.")
                          : tr("Its columns have none of the names %1 and were taken in order."))
                         .arg(quotedList(state.names));
            if (mayRename)
                state.names = given;
        }
    }

    static Error wrongNames(Axis axis, bool fileRows, const QStringList &names,
                            const QStringList &given, const AxisState &state) {
        const QString owner = state.acrossOwner > 0 ? state.owner : tr("the scene");
        QString text = fileRows ? tr("its rows do not all match %1’s labels: %2")
                                : tr("its columns do not all match %1’s labels: %2");
        if (axis == Axis::Features || axis == Axis::KeyFeatures)
            text = fileRows ? tr("its rows do not all match %1’s traits: %2")
                            : tr("its columns do not all match %1’s traits: %2");
        else if (axis == Axis::Queries || axis == Axis::Keys)
            text = fileRows ? tr("its rows do not all match %1’s tokens: %2")
                            : tr("its columns do not all match %1’s tokens: %2");
        return Error(text.arg(owner, describeMismatch(names, owner, given)));
    }

    static Error wrongLength(const LoadReport &report, bool fileRows, int length,
                             const AxisState &state) {
        QString text =
            (fileRows
                 ? trn("the table has %n {row|rows}, but %1 needs %2 to match %3", length)
                 : trn("the table has %n {column|columns}, but %1 needs %2 to match %3", length))
                .arg(stageInfo(report.stage).name, QString::number(state.length), state.owner);
        if (state.acrossOwner == length)
            text = tr("%1, which would fit if it were transposed").arg(text);
        else if (state.acrossOwner == 0)
            text = tr("%1; to change that size, load the inputs that share it together").arg(text);
        return Error(text);
    }

    Scene &m_scene;
    WeightsLayout m_layout;
    std::map<std::pair<Axis, int>, AxisState> m_axes;
};

// The last load of each input, in the order of loading.
QList<TableLoad> inLoadingOrder(const Scene &scene, const QList<TableLoad> &loads) {
    std::map<std::pair<qsizetype, int>, TableLoad> latest;
    for (TableLoad load : loads) {
        requireLoadable(load.stage);
        load.head = Cell(load.stage, load.head).head;
        requireStage(scene, Stage::Scores, load.head);
        latest[{std::ranges::find(loadable, load.stage) - loadable.begin(), load.head}] = load;
    }
    QList<TableLoad> ordered;
    for (const auto &entry : latest)
        ordered << entry.second;
    return ordered;
}

} // namespace

QString shapeText(const Matrix &matrix) {
    return QString::number(matrix.rows()) + u'×' + QString::number(matrix.columns());
}

std::span<const Stage> loadableStages() {
    return loadable;
}

bool isWeights(Stage stage) {
    return stage == Stage::WQ || stage == Stage::WK || stage == Stage::WV || stage == Stage::WO;
}

TableLoad readLoad(const QString &text, int head) {
    const QString target = text.section('=', 0, 0);
    const QString source = text.section('=', 1);
    bool isNumber = true;
    if (target.contains('@'))
        head = target.section('@', 1).toUShort(&isNumber) - 1;
    if (source.isEmpty() || !isNumber)
        throw Error(tr("%1 is not STAGE=FILE, as in x=poll.csv").arg(quotedName(text)));
    const Stage stage = stageNamed(target.section('@', 0, 0));
    requireLoadable(stage);
    return {stage, head, source, readTable(TableSource::parse(source))};
}

LoadResult applyLoads(const Scene &scene, const QList<TableLoad> &loads, WeightsLayout layout) {
    LoadResult result{scene};
    if (loads.isEmpty())
        return result;
    const QList<TableLoad> ordered = inLoadingOrder(scene, loads);
    result.notes = makeRoomFor(ordered, result.scene);
    Loader loader(result.scene, layout);
    QStringList sources;
    for (const TableLoad &load : ordered) {
        sources << load.source;
        try {
            result.reports << loader.place(load);
        } catch (const Error &error) {
            throw error.within(load.source);
        }
    }
    loader.storeLabels();
    try {
        result.notes << carryOver(scene, result.scene);
        validateScene(result.scene);
        result.notes << forgetOldMeanings(ordered, scene, result.scene);
        result.notes << followNewNames(scene, result.scene);
    } catch (const Error &error) {
        throw error.within(tr("after loading %1").arg(sources.join(", ")));
    }
    for (LoadReport &report : result.reports) {
        const StageInfo &info = stageInfo(report.stage);
        report.table.rowLabels = axisLabels(result.scene, info.rows, report.head);
        report.table.columnLabels = axisLabels(result.scene, info.columns, report.head);
    }
    return result;
}

} // namespace attention
