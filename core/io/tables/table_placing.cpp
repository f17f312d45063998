#include "core/io/tables/table_placing.h"

#include "core/io/files/parse_file.h"
#include "core/io/tables/label_match.h"
#include "core/io/tables/load_structure.h"
#include "core/scene/axes.h"

#include <map>

namespace attention {
namespace {

// Scores before the softmax, and weights with queries in columns, are easily saved by mistake.
QStringList checkGivenWeights(const Matrix &weights) {
    for (int row = 0; row < weights.rows(); ++row)
        for (int column = 0; column < weights.columns(); ++column)
            if (weights(row, column) < 0)
                throw Error(tr("row %1, column %2: attention weights are not negative, but this is "
                               "%3; save them after the softmax")
                                .arg(row + 1)
                                .arg(column + 1)
                                .arg(weights(row, column)));
    if (rowsAddUpToOne(weights))
        return {};
    if (rowsAddUpToOne(weights.transposed()))
        throw Error(tr("its columns add up to 1, and its rows do not; it needs a row per query"));
    return {tr("Its rows do not all add up to 1, and were left as they are.")};
}

class Placer {
public:
    Placer(Scene &scene, WeightsLayout layout, bool isNew)
        : m_scene(scene), m_layout(layout), m_isNew(isNew) {
        for (const Stage stage : loadableStages())
            for (int head = 0; head < (stageInfo(stage).perHead ? scene.headCount() : 1); ++head)
                if (stage != Stage::ContextX || scene.context)
                    keep(stage, head);
    }

    LoadReport place(const TableLoad &load) {
        const StageInfo &info = stageInfo(load.stage);
        LoadReport report{load.stage, load.head, load.source, load.table};
        if (!load.isOfModule)
            orient(report);
        if (load.stage == Stage::Weights)
            report.table.notes << checkGivenWeights(load.table.matrix);
        if (info.rows == Axis::ConcatColumns) {
            storeLabels(); // W_O's rows are named after the value columns, which may be new.
            stateOf(info.rows, 0) = {m_scene.concatenatedWidth(), tr("the heads' outputs"),
                                     axisLabels(m_scene, info.rows, 0)};
        }
        if (!load.isOfModule)
            refuseTransposed(report);
        fit(report, info.rows, true);
        fit(report, info.columns, false);
        storageOf(m_scene, load.stage, load.head) = report.table.matrix;
        return report;
    }

    // Writes the names of every axis into the scene. Old names stay only if they still fit.
    void storeLabels() {
        for (const auto &[key, state] : m_axes) {
            QStringList *labels = storedLabels(m_scene, key.first, key.second);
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
        return m_axes[{canonicalAxis(m_scene, axis), isPerHead(axis) ? head : 0}];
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
            const QStringList *labels = storedLabels(m_scene, axis, owner);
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
        const QStringList names =
            state.names.isEmpty() ? defaultNames(axis, report, given) : state.names;

        const bool byName = shareAnyName(names, given);
        if (byName) {
            const auto order = findNames(names, given);
            // A poll may ask more than the scene's traits.
            const bool maySkip = state.length > 0 && !ofRows &&
                                 (report.stage == Stage::X || report.stage == Stage::ContextX);
            if (!order || (names.size() != given.size() && !maySkip))
                throw wrongNames(report.stage, axis, fileRows, names, given, state);
            if (names.size() != given.size())
                table.notes << tr("Skipped columns for which the scene has no trait: %1.")
                                   .arg(quotedList(absentFrom(names, given)));
            const Matrix old = table.matrix;
            const int count = int(names.size());
            table.matrix = Matrix::generate(
                ofRows ? count : old.rows(), ofRows ? old.columns() : count,
                [&](int row, int column) {
                    return ofRows ? old((*order)[row], column) : old(row, (*order)[column]);
                });
            if (names != given)
                table.notes << (fileRows ? tr("Its rows were matched by name.")
                                         : tr("Its columns were matched by name."));
        }
        const int length = ofRows ? table.matrix.rows() : table.matrix.columns();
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
        const QStringList *labels = storedLabels(m_scene, axis, report.head);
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
            if (!m_isNew)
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

    static Error wrongNames(Stage stage, Axis axis, bool fileRows, const QStringList &names,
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
        text = text.arg(owner, describeMismatch(names, owner, given));
        return Error(stage == Stage::X && axis == Axis::Features
                         ? tr("%1; the option “new traits” takes the table’s instead").arg(text)
                         : text);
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
    bool m_isNew; ///< the scene has no order of its own yet
    std::map<std::pair<Axis, int>, AxisState> m_axes;
};

} // namespace

QList<LoadReport> placeTables(const QList<TableLoad> &loads, Scene &scene, WeightsLayout layout,
                              bool isNew) {
    Placer placer(scene, layout, isNew);
    QList<LoadReport> reports;
    for (const TableLoad &load : loads)
        reports << within(load.place(), [&] { return placer.place(load); });
    placer.storeLabels();
    return reports;
}

} // namespace attention
