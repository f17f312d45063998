#include "ui/export/export_dialog.h"

#include "core/base/limits.h"
#include "core/base/number_format.h"
#include "core/graph/cell_address.h"
#include "core/scene/slider_range.h"
#include "ui/controls/preview_form.h"
#include "ui/export/figure_transfer.h"
#include "ui/platform/dialogs.h"
#include "ui/platform/saving.h"
#include "ui/render/export/animation.h"
#include "ui/render/export/export_all.h"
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
    layOutWithPreview(*this, m_preview, m_form, makeButtons());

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

    m_theme = addField<QComboBox>(m_form, tr("&Theme"));
    m_theme->addItems({tr("Light"), tr("Dark"), tr("Print")});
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
    m_save = buttons->addButton(tr("&Save…"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] { save(); });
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
    const auto make = [&] {
        if (!isAnimation())
            return exportPicture(m_subject.frame(), chosen);
        if (isAll())
            throw Error(tr("Choose one figure to animate."));
        if (isMotion()) {
            const auto motion = motionOf(m_subject, chosen);
            return motion.pictureAt(motion.pictureCount / 2, nullptr);
        }
        const Sweep travel = sweep();
        return sweepPicture(m_subject, travel, travel.steps / 2, chosen);
    };
    m_save->setEnabled(m_preview->display(make, Theme::of(chosen.theme).background,
                                          chosen.transparent && !isAnimation()));
    m_copy->setEnabled(!isAll() && !isAnimation());
    m_hint->setText(isMotion() && beatsOf(m_subject.view.figure) == 0
                        ? tr("It learns from here on, in a loop.")
                    : isMotion()    ? tr("It plays beat by beat, in a loop.")
                    : isAnimation() ? tr("The slider travels there and back, in a loop.")
                    : isAll()       ? trn("%n {file|files}, in a folder of your choice.",
                                          planAllFigures(m_subject, PictureFormat::Png).size())
                                    : tr("Drag the preview into another program."));
}

Task<> ExportDialog::save() {
    const ExportOptions chosen = options();
    const QString extension = m_format->currentData().toString();
    const QString name = fileNameOf(m_subject.scene(), m_subject.view);
    bool saved = false;
    if (isAnimation()) {
        const QString path = co_await askSavePath(this, tr("Save Animation"), name, extension);
        Sweep travel;
        if (!path.isEmpty() && isMotion())
            saved = co_await runExport(this, QStringList(path),
                                       animationExport(path, motionOf(m_subject, chosen), chosen));
        else if (!path.isEmpty() &&
                 attempt(this, tr("Nothing was exported."), [&] { travel = sweep(); }))
            saved = co_await runExport(this, QStringList(path),
                                       sweepExport(path, m_subject, travel, chosen));
    } else if (isAll()) {
        const QString folder = co_await askFolder(this, tr("Folder for All Figures"));
        if (folder.isEmpty())
            co_return;
        const auto files = planAllFigures(m_subject, PictureFormat(m_format->currentIndex()));
        QStringList paths;
        for (const PlannedFile &file : files)
            paths << QDir(folder).filePath(file.name);
        const bool agreed = co_await confirmReplacing(this, paths);
        if (agreed)
            saved =
                co_await runExport(this, paths, allFiguresExport(folder, files, m_subject, chosen));
    } else {
        const QString path =
            co_await askSavePath(this, tr("Save Figure"), name, extension, pictureFormatNames());
        saved = !path.isEmpty() &&
                exportAtOnce(this, path, [&] { exportFigure(path, m_subject.frame(), chosen); });
    }
    if (saved)
        accept();
}

void ExportDialog::done(int result) {
    rememberExportOptions(options());
    if (!isAnimation())
        QSettings().setValue(formatKey, m_format->currentData());
    QDialog::done(result);
}

} // namespace attention
