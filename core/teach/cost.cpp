#include "core/teach/cost.h"

#include "core/base/error.h"
#include "core/base/number_format.h"
#include "core/ops/symbols.h"
#include "core/scene/inputs.h"

#include <QRegularExpression>

#include <cmath>
#include <numeric>

namespace attention {
namespace {

constexpr std::array projections{Stage::WQ, Stage::WK, Stage::WV, Stage::WO};

Expression letter(const char *name, const char *index = nullptr) {
    return index ? math::subscript(math::variable(name), math::variable(index))
                 : math::variable(name);
}

QString byteUnits() {
    //: The units of memory from the smallest up, each after its power of ten.
    return tr("10^3 kB; 10^6 MB; 10^9 GB; 10^12 TB; 10^15 PB; 10^18 EB");
}

QString countUnits() {
    //: The words that your language counts large numbers in, from the smallest up, each after its
    //: power of ten. They may be other powers, and more or fewer: "10^4 …; 10^8 …".
    return tr("10^3 thousand; 10^6 million; 10^9 billion; 10^12 trillion; 10^15 quadrillion; "
              "10^18 quintillion");
}

std::vector<Unit> unitsIn(const QString &list) {
    static const QRegularExpression entry(R"(10\^(\d\d?)([^;；]+))");
    std::vector<Unit> units;
    for (const QRegularExpressionMatch &match : entry.globalMatch(list))
        units.push_back({std::pow(10.0, match.captured(1).toInt()), match.captured(2).trimmed()});
    return units;
}

} // namespace

// One formula in symbols and in numbers, so that the two cannot disagree.
struct Cost::Quantity {
    Quantity(Expression symbol, double value)
        : symbols(std::move(symbol)), numbers(math::number(value, formatCount(value))) {}

    Quantity operator+(Quantity other) const {
        other.symbols = math::row({symbols, math::op("+"), other.symbols});
        other.numbers = math::row({numbers, math::sign(Expression::Plus), other.numbers});
        other.isSum = true;
        return other;
    }
    Quantity operator*(Quantity other) const {
        other.symbols = math::row({factor(symbols), math::op("·"), other.factor(other.symbols)});
        other.numbers = math::row(
            {factor(numbers), math::sign(Expression::Times), other.factor(other.numbers)});
        other.isSum = false;
        return other;
    }
    Expression factor(const Expression &form) const { return isSum ? math::brackets(form) : form; }

    Expression symbols, numbers;
    bool isSum = false;
};

QString measureTitle(Measure measure) {
    return QStringList{tr("Parameters"), tr("Multiply-adds in one pass"), tr("Cache")}.at(
        int(measure));
}

QStringList measureNames() {
    return {"parameters", "operations", "cache"};
}

int layersInAll(const Scene &scene) {
    return scene.layerCount() +
           (scene.model && scene.model->sizes ? scene.model->sizes->layers - 1 : 0);
}

Cost::Cost(const Scene &scene, const std::optional<ModelSizes> &sizes) {
    if (sizes)
        measure(*sizes);
    else
        measure(scene);
    // A saved layer may lack matrices that its model has.
    if (!sizes && scene.model && scene.model->sizes && !scene.model->isRunning &&
        !scene.hasFeedForward()) {
        ModelSizes whole = *scene.model->sizes;
        whole.tokens = scene.queryCount();
        const std::array own{m_keys, m_window, m_kept};
        measure(whole);
        std::tie(m_keys, m_window, m_kept) = std::tuple(own[0], own[1], own[2]);
    }
}

void Cost::measure(const ModelSizes &sizes) {
    m_layers = sizes.layers;
    m_queries = m_keys = sizes.tokens;
    m_window = m_kept = sizes.window;
    m_bytes = sizes.bytes;
    m_width = sizes.width;
    m_heads = sizes.heads;
    m_groups = sizes.keyGroups;
    m_keyWidth = m_valueWidth = sizes.headWidth;
    m_headColumns = 2 * m_heads * m_keyWidth;
    m_groupColumns = 2 * m_groups * m_keyWidth;
    const double one = m_width * m_keyWidth;
    m_matrices = {m_heads * one, m_groups * one, m_groups * one, m_heads * one};
    m_hiddenWidth = sizes.hiddenWidth;
    m_hiddenMatrices = 2 + sizes.gated;
}

void Cost::measure(const Scene &scene) {
    m_layers = layersInAll(scene);
    m_queries = scene.queryCount();
    m_keys = scene.keyCount();
    m_hasContext = scene.context.has_value();
    if (const Mask &mask = scene.options.mask;
        mask.kind == Mask::Window && mask.before < Mask::unlimited) {
        m_window = mask.after < Mask::unlimited ? std::max(1, mask.before + mask.after + 1) : 0;
        m_kept = m_hasContext ? m_window : std::max(1, mask.before + 1);
    }
    m_width = scene.featureCount();
    m_heads = scene.headCount();
    m_keyWidth = scene.keyWidth(0);
    m_valueWidth = scene.valueWidth(0);
    for (int head = 0; head < scene.headCount(); ++head) {
        const int columns = scene.keyWidth(head) + scene.valueWidth(head);
        m_headsAreAlike &=
            scene.keyWidth(head) == m_keyWidth && scene.valueWidth(head) == m_valueWidth;
        m_headColumns += columns;
        if (scene.keyOwner(head) == head) {
            ++m_groups;
            m_groupColumns += columns;
        }
    }
    for (const Cell &input : inputsOf(scene)) {
        if (input.layer != 0)
            continue;
        const auto entries = double(inputMatrix(scene, input.stage, input.head)->size());
        const StageInfo &info = stageInfo(input.stage);
        if (const auto place = std::ranges::find(projections, input.stage) - projections.begin();
            place < std::ssize(projections))
            m_matrices[place] += entries;
        else if (info.rows == Axis::Single)
            m_vectors += entries;
        else if (info.rows == Axis::Hidden || info.columns == Axis::Hidden)
            ++m_hiddenMatrices;
    }
    m_hiddenWidth = axisLength(scene, Axis::Hidden, 0);
}

Cost::Quantity Cost::columnsOf(bool ofGroups) const {
    const Quantity both =
        Quantity(letter("d", "k"), m_keyWidth) + Quantity(letter("d", "v"), m_valueWidth);
    if (!m_headsAreAlike)
        return {math::row({math::word("Σ"), math::brackets(both.symbols)}),
                ofGroups ? m_groupColumns : m_headColumns};
    return (ofGroups ? Quantity(letter("g"), m_groups) : Quantity(letter("h"), m_heads)) * both;
}

Cost::Quantity Cost::keysSeen(Measure measure) const {
    if (const double most = window(measure); most > 0 && most < m_keys)
        return {letter(most == m_window ? "w" : "c"), most};
    return {letter(m_hasContext ? "m" : "n"), m_keys};
}

bool Cost::hasUsualShapes() const {
    const std::array usual{m_width * m_heads * m_keyWidth, m_width * m_groups * m_keyWidth,
                           m_width * m_groups * m_valueWidth, m_width * m_heads * m_valueWidth};
    return m_headsAreAlike && m_matrices == usual;
}

// The usual shapes have a short formula. Any others are counted matrix by matrix.
Cost::Quantity Cost::attentionMatrices() const {
    if (hasUsualShapes())
        return Quantity(letter("d"), m_width) *
               (Quantity(letter("h"), m_heads) + Quantity(letter("g"), m_groups)) *
               (Quantity(letter("d", "k"), m_keyWidth) + Quantity(letter("d", "v"), m_valueWidth));
    std::optional<Quantity> sum;
    for (std::size_t place = 0; place < projections.size(); ++place)
        if (m_matrices[place] > 0) {
            const Quantity one(
                math::row({math::word("|"), symbolOf(projections[place]), math::word("|")}),
                m_matrices[place]);
            sum = sum ? *sum + one : one;
        }
    return sum.value_or(Quantity(wholeNumber(0), 0));
}

double Cost::inMatrices() const {
    return m_layers * (std::reduce(m_matrices.begin(), m_matrices.end()) +
                       m_hiddenMatrices * m_width * m_hiddenWidth);
}

// A context's tokens meet only W_K and W_V, and the other tokens do not meet those.
double Cost::inContextMatrices() const {
    return m_hasContext ? m_layers * (m_matrices[1] + m_matrices[2]) : 0;
}

// Each token meets each entry once.
Cost::Quantity Cost::matrixWork() const {
    const double ofContext = inContextMatrices();
    const Quantity own =
        Quantity(letter("n"), m_queries) * Quantity(letter("P"), inMatrices() - ofContext);
    return m_hasContext
               ? own + Quantity(letter("m"), m_keys) * Quantity(letter("P", "kv"), ofContext)
               : own;
}

std::vector<Cost::Term> Cost::terms(Measure measure) const {
    std::vector<Term> all;
    const auto add = [&](const QString &name, Role role, const Quantity &quantity) {
        all.push_back({name, role, quantity.symbols, quantity.numbers});
    };
    const Quantity layers(letter("L"), m_layers);
    switch (measure) {
    case Measure::Parameters:
        add(tr("attention"), Role::Attention, layers * attentionMatrices());
        if (m_hiddenWidth > 0)
            add(tr("feed-forward"), Role::Output,
                layers * Quantity(wholeNumber(int(m_hiddenMatrices)), m_hiddenMatrices) *
                    Quantity(letter("d"), m_width) * Quantity(letter("d", "ff"), m_hiddenWidth));
        if (m_vectors > 0)
            add(tr("biases and gains"), Role::Neutral, layers * Quantity(letter("e"), m_vectors));
        break;
    case Measure::Operations:
        add(tr("matrices"), Role::Neutral, matrixWork());
        add(tr("scores and blend"), Role::Attention,
            layers * columnsOf(false) * Quantity(letter("n"), m_queries) * keysSeen());
        break;
    case Measure::Cache:
        add(tr("keys and values"), Role::Key,
            layers * columnsOf(true) * keysSeen(measure) * Quantity(letter("b"), m_bytes));
        break;
    }
    return all;
}

double Cost::total(Measure measure) const {
    double sum = 0;
    for (const Term &term : terms(measure))
        sum += term.value();
    return sum;
}

double Cost::lastToken() const {
    return inMatrices() - inContextMatrices() +
           m_layers * m_headColumns * evaluate(keysSeen().numbers, Digits::Exact);
}

std::vector<Cost::Size> Cost::sizes() const {
    std::vector<Size> sizes;
    const auto add = [&](Expression symbol, double value, const QString &meaning) {
        if (value > 0)
            sizes.push_back({std::move(symbol), meaning.arg(formatCount(value))});
    };
    // The count only chooses the form of the word: %1 has its separators.
    const auto form = [](double count) { return qint64(count); };
    add(letter("L"), m_layers, trn("%1 {layer|layers}", form(m_layers)));
    add(letter("h"), m_heads, trn("%1 {head|heads}", form(m_heads)));
    add(letter("g"), m_groups, trn("%1 key {group|groups}", form(m_groups)));
    add(letter("d"), m_width, tr("%1 wide"));
    add(letter("d", "k"), m_headsAreAlike ? m_keyWidth : 0, tr("%1 in a key"));
    add(letter("d", "v"), m_headsAreAlike ? m_valueWidth : 0, tr("%1 in a value"));
    add(letter("d", "ff"), m_hiddenWidth, trn("%1 hidden {unit|units}", form(m_hiddenWidth)));
    add(letter("e"), m_vectors, tr("%1 in a layer’s biases and gains"));
    add(letter("n"), m_queries, trn("%1 {token|tokens}", form(m_queries)));
    add(letter("m"), m_hasContext ? m_keys : 0, tr("%1 in the context"));
    add(letter("w"), m_window, tr("%1 in the window"));
    add(letter("c"), m_kept == m_window ? 0 : m_kept, tr("%1 kept in the cache"));
    add(letter("b"), m_bytes, trn("%1 {byte|bytes} a number", form(m_bytes)));
    return sizes;
}

QStringList Cost::sizesInWords(bool withBytes) const {
    Cost told = *this; // A size of 0 is left out.
    told.m_bytes = withBytes ? m_bytes : 0;
    told.m_groups = m_groups == m_heads ? 0 : m_groups;
    QStringList words;
    for (const Size &size : told.sizes())
        words << size.meaning;
    return words;
}

std::vector<Cost::Size> Cost::legend(bool answers) const {
    std::vector<Size> sizes = this->sizes();
    if (!hasUsualShapes())
        sizes.push_back({math::row({math::word("|"), letter("W"), math::word("|")}),
                         tr("a matrix’s rows × columns")});
    const QString entries = answers ? formatCount(inMatrices() - inContextMatrices()) : "?";
    sizes.push_back({letter("P"), tr("%1 entries in the matrices").arg(entries)});
    return sizes;
}

Cost Cost::atLength(double tokens) const {
    Cost other = *this;
    other.m_keys = m_hasContext ? m_keys * tokens / m_queries : tokens;
    other.m_queries = tokens;
    return other;
}

Cost Cost::unshared() const {
    Cost other = *this;
    other.m_groups = m_heads;
    other.m_groupColumns = m_headColumns;
    other.m_window = other.m_kept = 0;
    return other;
}

Unit unitFor(Measure measure, double amount) {
    const bool ofBytes = measure == Measure::Cache;
    Unit unit{1, ofBytes ? tr("bytes") : QString()};
    for (const Unit &larger : unitsIn(ofBytes ? byteUnits() : countUnits()))
        if (amount >= larger.size - 0.005 * unit.size) // Two decimals would round up to it.
            unit = larger;
    return unit;
}

QString formatAmount(Measure measure, double amount) {
    if (measure != Measure::Cache && amount < 1e6)
        return formatCount(amount);
    const Unit unit = unitFor(measure, amount);
    if (unit.size == 1)
        return trn("%n {byte|bytes}", qint64(amount));
    //: A number and its unit, such as GB or billion.
    return tr("%1 %2").arg(formatShown(amount / unit.size, 2), unit.name);
}

} // namespace attention
