#pragma once

#include <QJsonValue>

#include <functional>
#include <vector>

namespace attention {

/// The first stage of tokenizer.json's pipeline: what is done to a text before it is cut up.
class Normaliser {
public:
    using Step = std::function<QString(const QString &)>;

    /// Throws an Error that names a step it lacks.
    explicit Normaliser(const QJsonValue &stage);

    QString operator()(QString text) const;

private:
    std::vector<Step> m_steps;
};

} // namespace attention
