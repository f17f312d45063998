#include "ui/lessons/step_parts.h"

#include "core/base/messages.h"
#include "core/base/number_format.h"
#include "core/base/translation.h"
#include "core/lesson/lesson_play.h"
#include "ui/controls/appearance.h"

#include <QResizeEvent>

namespace attention {
namespace {

// As the Options tab names it.
QString titleOf(const char *key) {
    const QHash<QString, QString> titles{{"temperature", tr("Temperature")},
                                         {"rope_base", tr("RoPE base")},
                                         {"query_offset", tr("Query offset")},
                                         {"first_position", tr("First position")},
                                         {"layer", tr("Layer")},
                                         {"attention", tr("Use attention")},
                                         {"feed_forward", tr("Use the feed-forward step")},
                                         {"residual", tr("Use the residual")},
                                         {"norms", tr("Use the norms")}};
    return titles.value(key, key);
}

QString describe(const char *key, double value) {
    return labelled(titleOf(key), formatTrimmed(value, 6));
}

QString describe(const char *key, int value) {
    return labelled(titleOf(key), QString::number(value));
}

QString describe(const char *key, bool isOn) {
    return labelled(titleOf(key), isOn ? tr("yes") : tr("no"));
}

QString describe(const char *, const Scale &) {
    return tr("Other scaling");
}

QString describe(const char *, const Mask &) {
    return tr("Other mask");
}

QString describe(const char *, const QList<HeadPlace> &off) {
    return off.isEmpty() ? tr("Switch all heads on")
                         : trn("%n {head is|heads are} off", off.size());
}

QString describe(const char *, Positions) {
    return tr("Other positions");
}

} // namespace

StepParts::StepParts(LessonAuthor &author, QWidget *parent)
    : QListWidget(parent), m_author(author) {
    setAccessibleName(tr("Hidden and changed"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWordWrap(true);
    setToolTip(tr("What is ticked waits for a click. An unticked region stays hidden."));
    connect(this, &QListWidget::itemChanged, this, &StepParts::applyTicks, Qt::QueuedConnection);
}

QListWidgetItem *StepParts::add(const QString &text, const Removal &removal) {
    m_removals << removal;
    auto *item = new QListWidgetItem(QString(text).replace("#removed:", tr("(removed) ")), this);
    item->setToolTip(plainTip(item->text()));
    return item;
}

void StepParts::showStep(int index) {
    m_index = index;
    const Step &step = m_author.steps()[index];
    const QSignalBlocker quiet(this);
    clear();
    m_removals.clear();
    for (QStringList Step::*regions : {&Step::hide, &Step::cover})
        for (const QString &region : step.*regions) {
            const bool reveals = regions == &Step::hide;
            QListWidgetItem *item =
                add((reveals ? tr("Reveal %1") : tr("Keep %1 hidden")).arg(region),
                    [=](Step &edited) { (edited.*regions).removeOne(region); });
            item->setData(Qt::UserRole, region);
            item->setCheckState(reveals ? Qt::Checked : Qt::Unchecked);
        }
    if (step.challenge)
        add(tr("Challenge"), [](Step &edited) {
            edited.challenge.reset();
            edited.hint.clear();
        });
    listChanges(step);
    const auto addAddress = [&](const QString &text, QString Step::*address) {
        if (!(step.*address).isEmpty())
            add(text.arg(step.*address), [address](Step &edited) { (edited.*address).clear(); });
    };
    addAddress(step.selectsAtReveal ? tr("At the reveal, select %1") : tr("Select %1"),
               &Step::select);
    if (!step.select.isEmpty() && !step.hide.isEmpty())
        item(count() - 1)->setCheckState(step.selectsAtReveal ? Qt::Checked : Qt::Unchecked);
    addAddress(tr("Follow %1"), &Step::follow);
    addAddress(tr("Slider for %1"), &Step::slider);
    fitHeight();
}

// Whole items, of which a long one takes two lines.
void StepParts::fitHeight() {
    doItemsLayout();
    int needed = 0;
    for (int row = 0; row < count() && needed < 2.8 * fontMetrics().height(); ++row)
        needed += visualItemRect(item(row)).height();
    setFixedHeight(needed + 2 * frameWidth());
}

void StepParts::resizeEvent(QResizeEvent *event) {
    QListWidget::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        fitHeight();
}

void StepParts::listChanges(const Step &step) {
    if (const SharedScene &own = step.scene)
        add(own->model ? tr("Its own scene: layer %1, “%2”")
                             .arg(QString::number(own->model->layer.layer + 1),
                                  oneLine(own->model->input.text.left(80)))
                       : tr("Its own scene"),
            [](Step &edited) { edited.scene = {}; });
    const StepChanges &changes = step.changes;
    for (const auto &value : changes.values)
        add(value.first + " = " + formatTrimmed(value.second, 6),
            [value](Step &edited) { edited.changes.values.removeOne(value); });
    forEachOption(
        [&](const char *key, const auto &option) {
            if (option)
                add(describe(key, *option), [key](Step &edited) {
                    forEachOption(
                        [key](const char *each, auto &own) {
                            if (qstrcmp(each, key) == 0)
                                own.reset();
                        },
                        edited.changes.options);
                });
        },
        changes.options);
    if (changes.trained > 0)
        add(trn("Learn for %n {step|steps}", changes.trained),
            [](Step &edited) { edited.changes.trained = 0; });
    if (changes.rate)
        add(tr("Rate %1").arg(formatTyped(*changes.rate)),
            [](Step &edited) { edited.changes.rate.reset(); });
    if (!changes.order.isEmpty())
        add(tr("Order: %1").arg(joinList(changes.order)),
            [](Step &edited) { edited.changes.order.clear(); });
    if (step.comparison != Comparison::Off)
        add(tr("Comparison"), [](Step &edited) {
            edited.comparison = Comparison::Off;
            edited.against = {};
        });
    if (changes.decimals &&
        *changes.decimals != startOf(m_author.document().scene(), step).decimals)
        add(tr("Decimals: %1").arg(*changes.decimals),
            [](Step &edited) { edited.changes.decimals.reset(); });
    if (step.framing != Framing())
        add(step.framing.queriesInColumns ? tr("Queries in columns, zoom and axes")
                                          : tr("Zoom and axes"),
            [](Step &edited) { edited.framing = {}; });
}

void StepParts::removeCurrent() {
    if (const Removal removal = m_removals.value(count() == 1 ? 0 : currentRow()))
        m_author.change(tr("Remove from Step"), m_index, removal);
}

void StepParts::applyTicks() {
    QStringList hide, cover;
    bool selectsAtReveal = false;
    for (int row = 0; row < count(); ++row) {
        const QListWidgetItem *line = item(row);
        const bool ticked = line->checkState() == Qt::Checked;
        if (const QVariant region = line->data(Qt::UserRole); region.isValid())
            (ticked ? hide : cover) << region.toString();
        else
            selectsAtReveal = selectsAtReveal || ticked;
    }
    m_author.change(tr("Hide"), m_index, [&](Step &step) {
        step.hide = hide;
        step.cover = cover;
        step.selectsAtReveal = selectsAtReveal;
    });
}

} // namespace attention
