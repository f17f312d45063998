#include "ui/export/export_dialog.h"

#include "core/base/limits.h"
#include "core/base/number_format.h"
#include "core/graph/cell_address.h"
#include "core/scene/slider_range.h"
#include "ui/controls/preview_form.h"
#include "ui/export/figure_transfer.h"
#include "ui/platform/dialogs.h"
#include "ui/platform/run_aside.h"
#include "ui/platform/saving.h"
#include "ui/render/export/animation.h"
#include "ui/render/export/export_all.h"
#include "ui/render/export/png_writer.h"
#include "ui/render/figures/catalog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

namespace attention {
namespace {

constexpr auto formatKey = "export/format";

QWidget *sideBySide(QWidget *first, const QString &between, QWidget *second) {
    auto *both = new QWidget;
    auto *line = new QHBoxLayout(both);
    line->setContentsMargins({});
    line->addWidget(first, 1);
    line->addWidget(new QLabel(between));
    line->addWidget(second, 1);
    return both;
}

// The slider last moved or selected comes first. Any other input can be typed.
QStringList sweepChoices(const Subject &subject) {
    constexpr int mostListed = 100;
    const Scene &scene = subject.scene();
    const View &view = subject.view;
    QStringList choices;
    for (const std::optional<Cell> &cell : {view.selection, view.slider})
        if (cell && hasCell(scene, *cell) && cell->isInputOf(scene))
            choices << formatCell(scene, *cell, view.head);
    const Head &head = scene.heads[view.head];
    const Stage stage = head.hasGivenWeights() ? Stage::Weights
                        : head.isDirect()      ? Stage::Q
                        : scene.language       ? Stage::WE
                                               : Stage::X;
    const auto [rows, columns] = shapeOf(scene, stage, view.head);
    for (int index = 0; index < std::min(rows * columns, mostListed); ++index)
        choices << formatCell(scene, {stage, view.head, index / columns, index % columns},
                              view.head);
    choices << "temperature";
    choices.removeDuplicates();
    return choices;
}

} // namespace

ExportDialog::ExportDialog(Subject subject, Start start, QWidget *parent)
    : QDialog(parent), m_subject(std::move(subject)), m_preview(new Preview),
      m_form(new QFormLayout) {
    setWindowTitle(tr("Export"));
    addFigureRows(start);
    addSweepRows();
    addLookRows();
    layOutWithPreview(*this, m_preview, m_form, makeButtons(), [this] { save(); });

    for (QComboBox *box : {m_figure, m_format, m_input, m_preset, m_theme}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(box, &QComboBox::currentTextChanged, this, &ExportDialog::refresh);
    }
    for (QSpinBox *box : {m_width, m_height, m_decimals}) {
        box->setKeyboardTracking(false);
        connect(box, &QSpinBox::valueChanged, this, &ExportDialog::refresh);
    }
    for (QCheckBox *box : m_parts + QList{m_motion, m_transparent})
        connect(box, &QCheckBox::toggled, this, &ExportDialog::refresh);
    for (QLineEdit *end : {m_from, m_to})
        connect(end, &QLineEdit::textEdited, this, &ExportDialog::refresh);
    onDragOut(m_preview, Qt::NoModifier, [this](QPointF) {
        if (m_copy->isEnabled())
            dragFigure(m_preview, m_subject.frame(), options());
    });
    refresh();
}

void ExportDialog::addFigureRows(Start start) {
    m_figure = addField<QComboBox>(m_form, tr("&Figure"));
    m_figure->setMaxVisibleItems(24);
    m_figure->addItem(tr("Every figure, numbered"));
    for (const FigureInfo &figure : figuresOf(m_subject.scene(), m_subject.view.head)) {
        const QString pattern = figure.kind == FigureInfo::Heatmap ? tr("Heatmap: %1")
                                : figure.kind == FigureInfo::Chart ? tr("Chart: %1")
                                                                   : "%1";
        m_figure->addItem(pattern.arg(figure.title), figure.name);
    }
    m_figure->setCurrentIndex(start == AllFigures ? 0 : m_figure->findData(m_subject.view.figure));

    m_format = addField<QComboBox>(m_form, tr("F&ormat"));
    for (const QString &name : pictureFormatNames())
        m_format->addItem(name.toUpper(), name);
    const int remembered = std::max(0, m_format->findData(QSettings().value(formatKey)));
    m_format->addItem(tr("GIF animation"), "gif");
    m_format->setCurrentIndex(start == Animation ? m_format->count() - 1 : remembered);
}

void ExportDialog::addSweepRows() {
    m_motion = new QCheckBox(tr("Play the figure’s own &motion"));
    m_motion->setChecked(true);
    m_form->addRow(m_motion);
    m_input = addField<QComboBox>(m_form, tr("Sl&ider"));
    m_input->setEditable(true);
    m_input->setInsertPolicy(QComboBox::NoInsert);
    m_input->addItems(sweepChoices(m_subject));
    m_from = new QLineEdit;
    m_from->setAccessibleName(tr("From"));
    m_to = new QLineEdit;
    m_to->setAccessibleName(tr("To"));
    m_ends = sideBySide(m_from, tr("to", "between the two ends of a range"), m_to);
    m_form->addRow(tr("From"), m_ends);
    connect(m_input, &QComboBox::currentTextChanged, this, &ExportDialog::resetSweepEnds);
    resetSweepEnds();
}

void ExportDialog::resetSweepEnds() {
    const Scene &scene = m_subject.scene();
    try {
        const auto cell = parseSweptInput(scene, m_input->currentText(), m_subject.view.head);
        const Interval range =
            cell ? sliderRangeOf(scene, cell->stage, cell->head) : Interval{0.2, 4};
        m_from->setText(formatTyped(range.low));
        m_to->setText(formatTyped(range.high));
    } catch (const Error &) {
        return; // The preview says what is wrong with the address.
    }
}

void ExportDialog::addLookRows() {
    const ExportOptions last = rememberedExportOptions();
    m_preset = addField<QComboBox>(m_form, tr("Si&ze"));
    for (const SizePreset &preset : sizePresets())
        m_preset->addItem(preset.title, preset.size);
    m_preset->addItem(tr("Custom"));
    const auto side = [](const QString &name, int pixels) {
        auto *box = new QSpinBox;
        box->setAccessibleName(name);
        box->setRange(ExportOptions::shortestSide, ExportOptions::longestSide);
        box->setValue(pixels);
        return box;
    };
    m_width = side(tr("Width"), last.size.width());
    m_height = side(tr("Height"), last.size.height());
    m_form->addRow(tr("Pixels"), sideBySide(m_width, "×", m_height));
    connect(m_preset, &QComboBox::currentIndexChanged, this, [this] {
        if (const QSize size = m_preset->currentData().toSize(); size.isValid()) {
            const QSignalBlocker width(m_width), height(m_height);
            m_width->setValue(size.width());
            m_height->setValue(size.height());
        }
    });

    m_theme = addThemeField(m_form);
    m_theme->setCurrentIndex(last.theme);
    m_decimals = addField<QSpinBox>(m_form, tr("&Decimals"));
    m_decimals->setRange(0, limits::decimals);
    m_decimals->setValue(m_subject.view.decimals);
    m_transparent = new QCheckBox(tr("Transparent &background"));
    m_transparent->setChecked(last.transparent);
    m_form->addRow(m_transparent);
    for (const FigurePart &part : figureParts()) {
        m_parts << new QCheckBox(part.title);
        m_parts.last()->setChecked(last.parts.*part.shown);
    }
    addChoices(m_form, tr("Show"), m_parts);
    m_hint = addHint(m_form);
}

QDialogButtonBox *ExportDialog::makeButtons() {
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_copy = buttons->addButton(tr("&Copy"), QDialogButtonBox::ActionRole);
    connect(m_copy, &QPushButton::clicked, this, [this] {
        copyFigure(this, m_subject.frame(), options());
        m_hint->setText(tr("Copied as PNG and SVG."));
    });
    return buttons;
}

bool ExportDialog::isAll() const {
    return m_figure->currentIndex() == 0;
}

bool ExportDialog::isAnimation() const {
    return m_format->currentIndex() == m_format->count() - 1;
}

bool ExportDialog::isMotion() const {
    return isAnimation() && !isAll() && hasMotion(m_subject) && m_motion->isChecked();
}

ExportOptions ExportDialog::options() const {
    ExportOptions options{{m_width->value(), m_height->value()},
                          Theme::Kind(m_theme->currentIndex()),
                          m_transparent->isChecked()};
    auto box = m_parts.begin();
    for (const FigurePart &part : figureParts())
        options.parts.*part.shown = (*box++)->isChecked();
    return options;
}

Sweep ExportDialog::sweep() const {
    return {parseSweptInput(m_subject.scene(), m_input->currentText(), m_subject.view.head),
            parseTyped(m_from->text()), parseTyped(m_to->text())};
}

void ExportDialog::refresh() {
    const ExportOptions chosen = options();
    if (const QString figure = m_figure->currentData().toString();
        !isAll() && std::exchange(m_subject.view.figure, figure) != figure)
        m_subject.view.progress.reset();
    m_subject.view.decimals = m_decimals->value();
    if (const int preset = m_preset->findData(chosen.size); sender() != m_preset) {
        const QSignalBlocker quiet(m_preset);
        m_preset->setCurrentIndex(preset < 0 ? m_preset->count() - 1 : preset);
    }
    m_form->setRowVisible(m_motion, isAnimation() && !isAll() && hasMotion(m_subject));
    m_form->setRowVisible(m_input, isAnimation() && !isMotion());
    m_form->setRowVisible(m_ends, isAnimation() && !isMotion());
    m_transparent->setEnabled(!isAnimation());
    m_copy->setEnabled(!isAll() && !isAnimation());
    m_hint->setText(hint());
    const QString problem = failureOf([&] {
        m_preview->display(previewMaker(), Theme::of(chosen.theme).background,
                           chosen.transparent && !isAnimation());
    });
    if (!problem.isEmpty())
        m_preview->showProblem(problem);
}

// An animation is shown halfway through.
std::function<Picture()> ExportDialog::previewMaker() const {
    const Subject subject = m_subject;
    const ExportOptions chosen = options();
    if (!isAnimation())
        return [=] { return exportPicture(subject.frame(), chosen); };
    if (isAll())
        throw Error(tr("Choose one figure to animate."));
    if (isMotion())
        return [=] {
            const auto motion = motionOf(subject, chosen);
            return motion.pictureAt(motion.pictureCount / 2, nullptr);
        };
    return
        [=, travel = sweep()] { return sweepPicture(subject, travel, travel.steps / 2, chosen); };
}

QString ExportDialog::hint() const {
    if (isMotion())
        return beatsOf(m_subject.view.figure) == 0 ? tr("It learns from here on, in a loop.")
                                                   : tr("It plays beat by beat, in a loop.");
    if (isAnimation())
        return tr("The slider travels there and back, in a loop.");
    if (isAll())
        return trn("%n {file|files}, in a folder of your choice.",
                   planAllFigures(m_subject, PictureFormat::Png).size());
    return tr("Drag the preview into another program.");
}

Task<> ExportDialog::save() {
    const Task<bool> saving = isAnimation() ? saveAnimation() : isAll() ? saveAll() : saveFigure();
    const bool saved = co_await saving;
    if (saved)
        accept();
}

Task<bool> ExportDialog::saveFigure() {
    const QString path =
        co_await askSavePath(this, tr("Save Figure"), fileNameOf(m_subject.scene(), m_subject.view),
                             m_format->currentData().toString(), pictureFormatNames());
    if (path.isEmpty())
        co_return false;
    const ExportOptions chosen = options();
    if (pictureFormatOf(path) != PictureFormat::Png)
        co_return exportAtOnce(this, path, [&] { exportFigure(path, m_subject.frame(), chosen); });
    // Only this thread can paint a chart, but most of the time goes on compressing.
    QImage image;
    if (!attempt(this, tr("Nothing was exported."),
                 [&] { image = renderImage(exportPicture(m_subject.frame(), chosen), chosen); }))
        co_return false;
    co_return co_await exportAside(this, path, [&] { return encodePng(image); });
}

Task<bool> ExportDialog::saveAll() {
    const QString folder = co_await askFolder(this, tr("Folder for All Figures"));
    if (folder.isEmpty())
        co_return false;
    const ExportOptions chosen = options();
    const auto files = planAllFigures(m_subject, PictureFormat(m_format->currentIndex()));
    QStringList paths;
    for (const PlannedFile &file : files)
        paths << QDir(folder).filePath(file.name);
    const bool agreed = co_await confirmReplacing(this, paths);
    if (!agreed)
        co_return false;
    co_return co_await runExport(this, paths, allFiguresExport(folder, files, m_subject, chosen));
}

Task<bool> ExportDialog::saveAnimation() {
    const QString path = co_await askSavePath(this, tr("Save Animation"),
                                              fileNameOf(m_subject.scene(), m_subject.view), "gif");
    if (path.isEmpty())
        co_return false;
    const ExportOptions chosen = options();
    attention::Animation motion;
    Sweep travel;
    QString problem;
    if (isMotion()) // A run of training is done beforehand.
        problem = co_await runAside(*this, tr("Exporting…"),
                                    [&] { motion = motionOf(m_subject, chosen); });
    else
        problem = failureOf([&] { travel = sweep(); });
    const bool isReady = co_await succeeded(this, tr("Nothing was exported."), problem);
    if (!isReady)
        co_return false;
    ExportSteps steps = isMotion() ? animationExport(path, motion, chosen)
                                   : sweepExport(path, m_subject, travel, chosen);
    co_return co_await runExport(this, QStringList(path), std::move(steps));
}

void ExportDialog::done(int result) {
    rememberExportOptions(options());
    if (!isAnimation())
        QSettings().setValue(formatKey, m_format->currentData());
    QDialog::done(result);
}

} // namespace attention
