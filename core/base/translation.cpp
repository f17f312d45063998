#include "core/base/translation.h"

#include <QCoreApplication>
#include <QTranslator>

#include <algorithm>
#include <limits>

namespace attention {
namespace {

const QTranslator *currentCatalogue = nullptr;

QString lookUp(const char *text, const char *sense, int count) {
    return currentCatalogue ? currentCatalogue->translate("attention", text, sense, count)
                            : QString();
}

// A QObject's tr() asks under the name of its class, which the catalogue does not know.
class AnyContext : public QTranslator {
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }
    QString translate(const char *, const char *text, const char *sense, int count) const override {
        return lookUp(text, sense, count);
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
    const QString translated = lookUp(text, sense, -1);
    return translated.isEmpty() ? QString::fromUtf8(text) : translated;
}

QString trn(const char *text, qint64 count) {
    QString form =
        lookUp(text, nullptr, int(std::clamp<qint64>(count, 0, std::numeric_limits<int>::max())));
    if (form.isEmpty())
        form = englishForm(QString::fromUtf8(text), count == 1);
    return form.replace("%n", QString::number(count));
}

void useCatalogue(const QTranslator &catalogue) {
    Q_ASSERT(!currentCatalogue);
    currentCatalogue = &catalogue;
    qAddPreRoutine([] { QCoreApplication::installTranslator(new AnyContext(qApp)); });
}

} // namespace attention
