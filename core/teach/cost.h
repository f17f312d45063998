#pragma once

#include "core/ops/expression.h"

namespace attention {

enum class Measure {
    Parameters,
    Operations, ///< the multiply-adds of one pass over all tokens
    Cache,      ///< the bytes of keys and values kept after the last token
};
inline constexpr std::array allMeasures{Measure::Parameters, Measure::Operations, Measure::Cache};
QString measureTitle(Measure measure);
/// In the order of Measure, for figures and commands.
QStringList measureNames();

/// A model's layer stands for all the layers of its kind.
int layersInAll(const Scene &scene);

/// What a stack of layers costs. Embeddings and a vocabulary are no part of it, nor is the little
/// work of norms, softmax and sums. Masked scores count, except outside a window.
class Cost {
public:
    struct Term {
        QString name;
        Role role = Role::Neutral;
        Expression symbols, numbers;

        double value() const { return evaluate(numbers, Digits::Exact); }
    };
    struct Size {
        Expression symbol;
        QString meaning; ///< "32 layers"
    };

    /// Of `sizes` if there are any, and else of the scene, at two bytes a number.
    Cost(const Scene &scene, const std::optional<ModelSizes> &sizes);

    /// They add up to the total.
    std::vector<Term> terms(Measure measure) const;
    double total(Measure measure) const;
    /// The symbols that the terms use. Without `answers`, none gives a total away.
    std::vector<Size> legend(bool answers = true) const;
    /// The sizes alone, in words. Bytes bear only on the cache.
    QStringList sizesInWords(bool withBytes) const;
    /// The multiply-adds for the last token alone, when the others are in the cache.
    double lastToken() const;

    double tokens() const { return m_queries; }
    /// The most keys that count towards a measure; 0 for all.
    double window(Measure measure) const { return measure == Measure::Cache ? m_kept : m_window; }
    /// A context grows in proportion.
    Cost atLength(double tokens) const;
    /// With keys and values for every head, and no window.
    Cost unshared() const;

private:
    struct Quantity;

    std::vector<Size> sizes() const;
    void measure(const Scene &scene);
    void measure(const ModelSizes &sizes);
    Quantity columnsOf(bool ofGroups) const;
    Quantity keysSeen(Measure measure = Measure::Operations) const;
    bool hasUsualShapes() const;
    Quantity attentionMatrices() const;
    Quantity matrixWork() const;
    double inMatrices() const;
    double inContextMatrices() const;

    // All but the first are of one layer.
    double m_layers = 1, m_queries = 0, m_keys = 0, m_window = 0, m_bytes = 2;
    double m_kept = 0; ///< of the window, the keys that are not still to come
    double m_width = 0, m_heads = 0, m_groups = 0, m_keyWidth = 0, m_valueWidth = 0;
    double m_headColumns = 0, m_groupColumns = 0; ///< d_k + d_v, summed over heads or key groups
    std::array<double, 4> m_matrices{};           ///< the entries of W_Q, W_K, W_V and W_O
    double m_hiddenWidth = 0, m_hiddenMatrices = 0, m_vectors = 0;
    bool m_headsAreAlike = true, m_hasContext = false;
};

/// A power of ten to write amounts in. Each language has its own for counts.
struct Unit {
    double size = 1;
    QString name; ///< "GB", "billion"; empty for a plain count
};
Unit unitFor(Measure measure, double amount);
/// "17.18 GB", "6.44 billion", "12,288"
QString formatAmount(Measure measure, double amount);

} // namespace attention
