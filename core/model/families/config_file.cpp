#include "core/model/families/config_file.h"

#include "core/base/error.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace attention {

bool ConfigFile::has(const QString &key) const {
    return !value(key).isNull() && !value(key).isUndefined();
}

int ConfigFile::count(const QString &key, int most, int usual) const {
    const int number = has(key) ? value(key).toInt() : usual;
    if (number < 1 || number > most)
        throw Error(tr("\"%1\" must be a whole number from 1 to %2").arg(key).arg(most));
    return number;
}

double ConfigFile::positive(const QString &key, double usual) const {
    require(!has(key) || value(key).toDouble() > 0, key);
    return value(key).toDouble(usual);
}

bool ConfigFile::flag(const QString &key, bool usual) const {
    require(!has(key) || value(key).isBool(), key);
    return value(key).toBool(usual);
}

QString ConfigFile::text(const QString &key, const QString &usual) const {
    require(!has(key) || value(key).isString(), key);
    return value(key).toString(usual);
}

QList<int> ConfigFile::ids(const QString &key, const QList<int> &usual) const {
    if (!has(key))
        return usual;
    QList<int> ids;
    for (const QJsonValue id : value(key).toArray({value(key)})) {
        ids << id.toInt(-1);
        require(ids.last() >= 0, key);
    }
    return ids;
}

void ConfigFile::require(bool isSupported, const QString &key) const {
    if (isSupported)
        return;
    constexpr int longest = 80;
    const QString setting = QJsonDocument(QJsonArray{value(key)}).toJson(QJsonDocument::Compact);
    const QString shown = setting.sliced(1, setting.size() - 2);
    throw Error(tr("the setting \"%1\": %2 is not supported")
                    .arg(key, shown.size() > longest ? shown.first(longest) + u'…' : shown));
}

void ConfigFile::refuseIfSet(const QString &key) const {
    const QJsonValue setting = value(key);
    const bool isEmpty = setting.isArray() ? setting.toArray().isEmpty()
                                           : setting.isObject() && setting.toObject().isEmpty();
    require(!has(key) || isEmpty || !setting.toBool(true), key);
}

kernels::Activation modelActivationNamed(const QString &name) {
    if (name == "gelu")
        return kernels::Activation::GeluErf;
    if (name == "gelu_new" || name == "gelu_fast" || name == "gelu_pytorch_tanh")
        return kernels::Activation::GeluTanh;
    if (name == "relu")
        return kernels::Activation::Relu;
    if (name == "silu" || name == "swish")
        return kernels::Activation::Silu;
    throw Error(tr("the activation \"%1\" is not supported").arg(name.simplified()));
}

} // namespace attention
