#include "core/model/tokenizers/markers.h"

#include "core/model/tokenizers/tokenizer_file.h"

#include <QJsonArray>

namespace attention {
namespace {

using Slot = Markers::Slot;
constexpr int mostSlots = 32;

QList<Slot> slotsOf(const QJsonValue &step, const char *key) {
    QList<Slot> all;
    for (const QJsonValue part : step[QLatin1String(key)].toArray()) {
        const QJsonValue text = part["Sequence"], marker = part["SpecialToken"];
        const int segment = (text.isObject() ? text : marker)["type_id"].toInt();
        requireSetting(segment == 0 || segment == 1, "type_id");
        if (text.isObject())
            all << Slot{text["id"] == "B" ? Markers::secondText : Markers::firstText, segment};
        for (const QJsonValue id : step["special_tokens"][marker["id"].toString()]["ids"].toArray())
            all << Slot{checkedId(id.toInt(-1)), segment};
        requireSetting(all.size() <= mostSlots, key);
    }
    return all;
}

Markers fromTemplate(const QJsonValue &step) {
    Markers markers{slotsOf(step, "single"), slotsOf(step, "pair")};
    requireSetting(std::ranges::count(markers.single, Markers::firstText, &Slot::id) == 1,
                   "single");
    if (markers.pair.size() <= 2)
        markers.pair.clear();
    return markers;
}

} // namespace

Markers Markers::from(const QJsonValue &stage) {
    QList<QJsonValue> steps = stepsOf(stage, "processors");
    steps.removeIf([](const QJsonValue &step) { return step["type"] == "ByteLevel"; });
    if (steps.isEmpty())
        return {};
    requireSetting(steps.size() == 1, "processors");
    const QJsonValue step = steps.first();
    if (step["type"] == "TemplateProcessing")
        return fromTemplate(step);
    const bool isBert = step["type"] == "BertProcessing";
    if (!isBert && step["type"] != "RobertaProcessing")
        refuseStep("post_processor", step);
    const int start = checkedId(step["cls"][1].toInt(-1)),
              end = checkedId(step["sep"][1].toInt(-1));
    const QList<Slot> single{{start, 0}, {firstText, 0}, {end, 0}};
    return {single, single + (isBert ? QList<Slot>{{secondText, 1}, {end, 1}}
                                     : QList<Slot>{{end, 0}, {secondText, 0}, {end, 0}})};
}

} // namespace attention
