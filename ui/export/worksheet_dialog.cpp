#include "ui/export/worksheet_dialog.h"

#include "ui/controls/preview_form.h"
#include "ui/platform/dialogs.h"
#include "ui/platform/saving.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QSettings>
#include <QSpinBox>

namespace attention {
namespace {

constexpr auto paperKey = "worksheet/paper", decimalsKey = "worksheet/decimals";

} // namespace

WorksheetDialog::WorksheetDialog(Scene scene, QString name, QWidget *parent)
    : QDialog(parent), m_scene(std::move(scene)), m_name(std::move(name)), m_preview(new Preview) {
    setWindowTitle(tr("Worksheet"));
    auto *form = new QFormLayout;
    m_numbers = addField<QComboBox>(form, tr("&Numbers"));
    m_numbers->addItems({tr("This scene’s"), tr("Fresh and small")});
    m_seed = addField<QSpinBox>(form, tr("S&eed"));
    m_seed->setRange(0, std::numeric_limits<int>::max());
    m_seed->setValue(1);
    m_copies = addField<QSpinBox>(form, tr("S&heets"));
    m_copies->setRange(1, mostFreshScenes);
    m_decimals = addField<QSpinBox>(form, tr("&Decimals"));
    m_decimals->setRange(1, ExerciseOptions::mostDecimals);
    m_decimals->setValue(QSettings().value(decimalsKey, ExerciseOptions().decimals).toInt());
    m_paper = addField<QComboBox>(form, tr("&Paper"));
    m_paper->addItems({tr("A4"), tr("Letter")});
    const bool american = QLocale::system().measurementSystem() == QLocale::ImperialUSSystem;
    m_paper->setCurrentIndex(std::clamp(QSettings().value(paperKey, int(american)).toInt(), 0, 1));

    QList<QCheckBox *> boxes;
    QList<Stage> stages = blankableStages(m_scene) + blankableStages(freshScenes(m_scene, 1, 1)[0]);
    std::sort(stages.begin(), stages.end());
    for (const Stage stage : std::as_const(stages))
        if (!m_blanks.contains(stage)) {
            boxes << (m_blanks[stage] = new QCheckBox(stageTitle(stage)));
            boxes.last()->setChecked(stage < Stage::Loss);
            connect(boxes.last(), &QCheckBox::toggled, this, &WorksheetDialog::refresh);
        }
    addChoices(form, tr("Leave blank"), boxes);
    m_page = addField<QComboBox>(form, tr("Pre&view"));
    addHint(form)->setText(tr("The answers go in a second file, whose name ends in -key.pdf."));

    layOutWithPreview(*this, m_preview, form, new QDialogButtonBox(QDialogButtonBox::Close),
                      [this] { save(); });
    for (QComboBox *box : {m_numbers, m_paper, m_page})
        connect(box, &QComboBox::currentIndexChanged, this, &WorksheetDialog::refresh);
    for (QSpinBox *box : {m_seed, m_copies, m_decimals})
        connect(box, &QSpinBox::valueChanged, this, &WorksheetDialog::refresh);
    refresh();
}

bool WorksheetDialog::isFresh() const {
    return m_numbers->currentIndex() == 1;
}

WorksheetOptions WorksheetDialog::options() const {
    WorksheetOptions options{{m_decimals->value()}, Paper(m_paper->currentIndex())};
    if (isFresh()) {
        options.seed = m_seed->value();
        options.copies = m_copies->value();
    }
    for (const auto &[stage, box] : m_blanks)
        if (box->isEnabled() && box->isChecked())
            options.exercise.blanks << stage;
    if (options.exercise.blanks.isEmpty())
        throw Error(tr("Choose at least one stage to leave blank."));
    return options;
}

void WorksheetDialog::refresh() {
    m_seed->setEnabled(isFresh());
    m_copies->setEnabled(isFresh());
    const QList<Stage> stages =
        blankableStages(isFresh() ? freshScenes(m_scene, 1, 1)[0] : m_scene);
    for (const auto &[stage, box] : m_blanks)
        box->setEnabled(stages.contains(stage));
    if (const QString problem = failureOf([this] { showPage(); }); !problem.isEmpty())
        m_preview->showProblem(problem);
}

void WorksheetDialog::showPage() {
    WorksheetOptions chosen = options();
    chosen.copies = 1; // Only the first sheet is shown.
    const Worksheet first = makeWorksheets(m_scene, chosen).front();
    const QSignalBlocker quiet(m_page);
    const int wanted = m_page->currentIndex();
    m_page->clear();
    std::vector<Picture> pages;
    for (const auto &[side, name] : {std::pair(WorksheetSide::Questions, tr("Sheet, page %1")),
                                     {WorksheetSide::Key, tr("Key, page %1")}}) {
        int number = 0;
        for (Picture &page : worksheetPages(first, side, chosen.paper)) {
            m_page->addItem(name.arg(++number));
            pages.push_back(std::move(page));
        }
    }
    m_page->setCurrentIndex(std::clamp(wanted, 0, m_page->count() - 1));
    m_preview->display([page = pages[m_page->currentIndex()]] { return page; },
                       Theme::of(Theme::Print).background);
}

Task<> WorksheetDialog::save() {
    const QString path =
        co_await askSavePath(this, tr("Save Worksheet"), m_name + '-' + tr("worksheet"), "pdf");
    if (path.isEmpty())
        co_return;
    const QString keyPath = path.first(path.lastIndexOf('.')) + "-key.pdf";
    const QStringList paths{path, keyPath};
    const bool agreed = co_await confirmReplacing(this, QStringList(keyPath));
    WorksheetOptions chosen;
    if (!agreed || !attempt(this, tr("Nothing was exported."), [&] { chosen = options(); }))
        co_return;
    const bool saved =
        co_await runExport(this, paths, worksheetsExport(path, keyPath, m_scene, chosen));
    if (!saved)
        co_return;
    QSettings().setValue(paperKey, m_paper->currentIndex());
    QSettings().setValue(decimalsKey, m_decimals->value());
    accept();
}

} // namespace attention
