#pragma once

#include "core/base/limits.h"
#include "core/kernels/panel.h"

#include <QJsonObject>

namespace attention {

namespace limits {
inline constexpr int modelLayers = 256;
inline constexpr int innerWidth = 16 * features;
inline constexpr int modelPositions = 1 << 20;
} // namespace limits

/// The settings of config.json. One that is absent or null has its usual value. Each function
/// throws an Error that names a setting which is of the wrong kind or cannot be honoured.
class ConfigFile {
public:
    explicit ConfigFile(QJsonObject object) : m_object(std::move(object)) {}

    QString type() const { return text("model_type"); }
    /// False if it is absent or null.
    bool has(const QString &key) const;
    QJsonValue value(const QString &key) const { return m_object[key]; }

    /// From 1 to `most`. With a `usual` of 0, it must be there.
    int count(const QString &key, int most, int usual = 0) const;
    double positive(const QString &key, double usual) const;
    bool flag(const QString &key, bool usual = false) const;
    QString text(const QString &key, const QString &usual = {}) const;
    /// One token's id, or a list of them.
    QList<int> ids(const QString &key, const QList<int> &usual) const;

    void require(bool isSupported, const QString &key) const;
    /// Accepts only null, false, or an empty list or object.
    void refuseIfSet(const QString &key) const;

private:
    QJsonObject m_object;
};

kernels::Activation modelActivationNamed(const QString &name);

} // namespace attention
