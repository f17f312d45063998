#include "core/model/tokenizers/normaliser.h"

#include "core/base/error.h"
#include "core/model/tokenizers/bert_text.h"
#include "core/model/tokenizers/character_map.h"
#include "core/model/tokenizers/pattern.h"
#include "core/model/tokenizers/tokenizer_file.h"

#include <QMap>

namespace attention {
namespace {

constexpr int mostGrowth = 32; // of a text's length; no real normaliser comes near
constexpr int mostAccents = 200;

QString inForm(const QString &text, QString::NormalizationForm form) {
    // Qt sorts a letter's accents in time that grows with the square of their number.
    int accents = 0;
    for (const char32_t character : text.toUcs4()) {
        accents = QChar::isMark(character) ? accents + 1 : 0;
        if (accents > mostAccents)
            throw Error(tr("a letter has more than %1 accents").arg(mostAccents));
    }
    return text.normalized(form, QChar::Unicode_9_0); // The reference's tables stop there.
}

Normaliser::Step bertStep(const QJsonValue &step) {
    const bool cleans = step["clean_text"].toBool(), lowers = step["lowercase"].toBool();
    const bool spaces = step["handle_chinese_chars"].toBool();
    const bool strips = step["strip_accents"].toBool(lowers);
    return [=](const QString &typed) {
        QString text = bertCleaned(typed, cleans, spaces);
        if (strips)
            text = withoutAccents(inForm(text, QString::NormalizationForm_D));
        return lowers ? text.toLower() : text;
    };
}

QString shortText(const QJsonValue &step, const char *key) {
    QString text = step[QLatin1String(key)].toString();
    requireSetting(text.size() < mostGrowth && text.isValidUtf16(), key);
    return text;
}

Normaliser::Step stepFrom(const QJsonValue &step) {
    static const QMap<QString, QString::NormalizationForm> forms{
        {"NFC", QString::NormalizationForm_C},
        {"NFD", QString::NormalizationForm_D},
        {"NFKC", QString::NormalizationForm_KC},
        {"NFKD", QString::NormalizationForm_KD}};
    const QString type = step["type"].toString();
    if (forms.contains(type))
        return [form = forms[type]](const QString &text) { return inForm(text, form); };
    if (type == "BertNormalizer")
        return bertStep(step);
    if (type == "Lowercase")
        return [](const QString &text) { return text.toLower(); };
    if (type == "Precompiled")
        return CharacterMap(
            QByteArray::fromBase64(step["precompiled_charsmap"].toString().toLatin1()));
    if (type == "Prepend")
        return [start = shortText(step, "prepend")](const QString &text) {
            return text.isEmpty() ? text : start + text;
        };
    if (type == "Strip")
        return [step](const QString &text) {
            const QStringView core = QStringView(text).trimmed();
            const qsizetype start = core.data() - text.data();
            return text.left(step["strip_right"].toBool() ? start + core.size() : text.size())
                .mid(step["strip_left"].toBool() ? start : 0);
        };
    if (type == "Replace")
        return [pattern = Pattern::from(step["pattern"]),
                content = shortText(step, "content")](const QString &text) {
            QString result;
            pattern.cut(text, [&](QStringView part, bool isMatch) {
                result += isMatch ? QStringView(content) : part;
            });
            return result;
        };
    refuseStep("normalizer", step);
}

} // namespace

Normaliser::Normaliser(const QJsonValue &stage) {
    for (const QJsonValue &step : stepsOf(stage, "normalizers"))
        m_steps.push_back(stepFrom(step));
}

QString Normaliser::operator()(QString text) const {
    const qsizetype longest = mostGrowth * text.size();
    for (const Step &step : m_steps) {
        text = step(text);
        requireSetting(text.size() <= longest, "normalizer");
    }
    return text;
}

} // namespace attention
