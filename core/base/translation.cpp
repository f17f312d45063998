#include "core/base/translation.h"

#include "core/base/languages.h"
#include "core/base/number_format.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>
#include <QTranslator>

#include <algorithm>
#include <atomic>
#include <limits>
#include <map>

namespace attention {
namespace {

using Catalogues = std::map<QString, std::unique_ptr<QTranslator>>;

// Loading one reads only its first bytes. They are never freed, since a thread may outlive main.
Catalogues &catalogues() {
    static Catalogues *const all = [] {
        auto *found = new Catalogues;
        for (const QFileInfo &file : QDir(":/translations").entryInfoList())
            if (auto catalogue = std::make_unique<QTranslator>(); catalogue->load(file.filePath()))
                found->emplace(file.baseName(), std::move(catalogue));
        return found;
    }();
    return *all;
}

std::atomic<const Catalogues::value_type *> current = nullptr; // None for English.

QString lookUp(const char *context, const char *text, const char *sense, int count) {
    const auto *language = current.load();
    return language ? language->second->translate(context, text, sense, count) : QString();
}

QString lookUpIn(const QString &code, const char *context, const QString &text) {
    if (code == english || text.isEmpty())
        return text;
    const auto found = catalogues().find(code);
    const QString translated = found == catalogues().end()
                                   ? QString()
                                   : found->second->translate(context, text.toUtf8().constData());
    return translated.isEmpty() ? text : translated;
}

// Qt's own text is filed under its classes. Our QObjects ask under theirs, which no catalogue
// knows.
class AnyContext : public QTranslator {
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }
    QString translate(const char *context, const char *text, const char *sense,
                      int count) const override {
        const QString ofQt = context && *context == 'Q' ? lookUp(context, text, sense, count) : "";
        return ofQt.isEmpty() ? lookUp("attention", text, sense, count) : ofQt;
    }
};

QString englishForm(QString text, bool singular) {
    for (qsizetype open = 0; (open = text.indexOf('{', open)) >= 0;) {
        const qsizetype close = text.indexOf('}', open);
        Q_ASSERT(close > open);
        const QStringList forms = text.mid(open + 1, close - open - 1).split('|');
        text.replace(open, close - open + 1, singular ? forms.first() : forms.last());
    }
    return text;
}

} // namespace

QString tr(const char *text, const char *sense) {
    const QString translated = lookUp("attention", text, sense, -1);
    return translated.isEmpty() ? QString::fromUtf8(text) : translated;
}

QString trn(const char *text, qint64 count) {
    QString form = lookUp("attention", text, nullptr,
                          int(std::clamp<qint64>(count, 0, std::numeric_limits<int>::max())));
    if (form.isEmpty())
        form = englishForm(QString::fromUtf8(text), count == 1);
    return form.replace("%n", QString::number(count));
}

QStringList languageCodes() {
    QStringList codes{english};
    for (const auto &[code, catalogue] : catalogues())
        codes << code;
    return codes;
}

QString languageName(const QString &code) {
    if (code == english)
        return "English";
    //: Not a translation of the word: the name of your own language, as its speakers write it.
    const char *name = QT_TR_NOOP("English");
    const QString own = lookUpIn(code, "attention", name);
    return own == name ? code : own;
}

QString bestLanguage(const QStringList &wishes) {
    for (const QString &wish : wishes)
        for (const QString &code : languageCodes())
            if (const QLocale wished(wish), known(code);
                wished.language() == known.language() && wished.script() == known.script())
                return code;
    return english;
}

void addLanguage(const QString &code, std::unique_ptr<QTranslator> catalogue) {
    catalogues()[code] = std::move(catalogue);
}

QString currentLanguage() {
    const auto *language = current.load();
    return language ? language->first : QString(english);
}

void setLanguage(const QString &code) {
    if (code == currentLanguage())
        return;
    const auto found = catalogues().find(code);
    current = found == catalogues().end() ? nullptr : &*found;
    useNumbersOf(QLocale(currentLanguage()));
    static bool reachesQt = false;
    if (!std::exchange(reachesQt, true))
        qAddPreRoutine([] { QCoreApplication::installTranslator(new AnyContext(qApp)); });
}

QString storyTextIn(const QString &code, const QString &text) {
    return lookUpIn(code, "stories", text);
}

QString storyLabelIn(const QString &code, const QString &label) {
    return lookUpIn(code, "labels", label);
}

bool areOneLabel(const QString &first, const QString &second) {
    return std::ranges::any_of(catalogues(), [&](const auto &language) {
        return storyLabelIn(language.first, first).compare(second, Qt::CaseInsensitive) == 0 ||
               storyLabelIn(language.first, second).compare(first, Qt::CaseInsensitive) == 0;
    });
}

} // namespace attention
