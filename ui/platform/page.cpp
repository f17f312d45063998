#include "ui/platform/page.h"

#ifdef Q_OS_WASM
#include <emscripten/bind.h>
#endif

#include <map>

namespace attention::page {
namespace {

std::map<std::string, Handler> &handlers() {
    static std::map<std::string, Handler> all;
    return all;
}

#ifdef Q_OS_WASM
using emscripten::val;

val toScript(const QVariant &value) {
    switch (value.typeId()) {
    case QMetaType::UnknownType:
        return val::undefined();
    case QMetaType::Bool:
        return val(value.toBool());
    case QMetaType::QString:
        return val(value.toString().toStdString());
    case QMetaType::QByteArray:
        return value.toByteArray().toEcmaUint8Array();
    case QMetaType::QStringList:
    case QMetaType::QVariantList: {
        val array = val::array();
        for (const QVariant &each : value.toList())
            array.call<void>("push", toScript(each));
        return array;
    }
    case QMetaType::QVariantMap: {
        val object = val::object();
        for (const auto &[key, each] : value.toMap().toStdMap())
            object.set(key.toStdString(), toScript(each));
        return object;
    }
    default:
        return val(value.toDouble());
    }
}

QVariant fromScript(const val &value) {
    if (value.isNull() || value.isUndefined())
        return {};
    if (value.isString())
        return QString::fromStdString(value.as<std::string>());
    if (value.isNumber())
        return value.as<double>();
    if (value.instanceof (val::global("Uint8Array")))
        return QByteArray::fromEcmaUint8Array(value);
    if (!value.isArray())
        return value.as<bool>();
    QVariantList list;
    for (const val &each : emscripten::vecFromJSArray<val>(value))
        list.append(fromScript(each));
    return list;
}

val tell(const std::string &name, const val &arguments) {
    const Handler handler = handlers()[name];
    return handler ? toScript(handler(fromScript(arguments).toList())) : val::undefined();
}

EMSCRIPTEN_BINDINGS(page) {
    emscripten::function("tell", &tell);
}
#endif

} // namespace

QVariant call([[maybe_unused]] const char *name, [[maybe_unused]] const QVariantList &arguments) {
#ifdef Q_OS_WASM
    const val page = val::module_property("page");
    return fromScript(page[name].call<val>("apply", page, toScript(arguments)));
#else
    return {};
#endif
}

void on(const char *name, Handler handler) {
    handlers()[name] = std::move(handler);
}

} // namespace attention::page
