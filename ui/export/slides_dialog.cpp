#include "ui/export/slides_dialog.h"

#include "core/base/translation.h"
#include "ui/controls/preview_form.h"
#include "ui/platform/saving.h"
#include "ui/render/export/lesson_export.h"
#include "ui/render/figures/slide.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>

namespace attention {

SlidesDialog::SlidesDialog(Scene scene, int step, QString name, QWidget *parent)
    : QDialog(parent), m_scene(std::move(scene)),
      m_step(std::clamp(step, 0, int(m_scene.lesson.steps.size()) - 1)), m_name(std::move(name)),
      m_preview(new Preview), m_notes(new QCheckBox(tr("&Notes under each slide"))) {
    setWindowTitle(tr("Export Slides"));
    auto *form = new QFormLayout;
    m_size = addField<QComboBox>(form, tr("Si&ze"));
    m_size->addItem("16:9", QSize(1920, 1080));
    m_size->addItem("4:3", QSize(1024, 768));
    m_theme = addThemeField(form);
    form->addRow(m_notes);
    int pages = 0;
    for (const Step &each : std::as_const(m_scene.lesson.steps))
        pages += 1 + revealsOf(each);
    addHint(form)->setText(trn("A PDF of %n {page|pages}, one for each click.", pages));
    layOutWithPreview(*this, m_preview, form, new QDialogButtonBox(QDialogButtonBox::Close),
                      [this] { save(); });
    for (QComboBox *box : {m_size, m_theme})
        connect(box, &QComboBox::currentIndexChanged, this, &SlidesDialog::refresh);
    refresh();
}

ExportOptions SlidesDialog::options() const {
    return {.size = m_size->currentData().toSize(), .theme = Theme::Kind(m_theme->currentIndex())};
}

void SlidesDialog::refresh() {
    const Theme &theme = Theme::of(options().theme);
    const auto make = [scene = m_scene, step = m_step, &theme, size = slideSize(options().size)] {
        return composeStep(scene, {step, 0}, theme, size);
    };
    m_preview->display(make, theme.background);
}

Task<> SlidesDialog::save() {
    const bool hasNotes = m_notes->isChecked();
    const QString name = hasNotes ? tr("%1-with-notes").arg(m_name) : m_name;
    const QString path = co_await askSavePath(this, windowTitle(), name, "pdf");
    if (path.isEmpty())
        co_return;
    const ExportOptions chosen = options();
    const Notes notes = hasNotes ? Notes::UnderSlides : Notes::LeftOut;
    const bool saved =
        co_await runExport(this, QStringList(path), lessonExport(path, m_scene, chosen, notes));
    if (saved)
        accept();
}

} // namespace attention
