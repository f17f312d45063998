#include "ui/controls/preview_form.h"

#include "core/base/translation.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGroupBox>
#include <QLabel>
#include <QPushButton>
#include <QScreen>

namespace attention {
namespace {

constexpr int sideWidth = 310;

} // namespace

void addChoices(QFormLayout *form, const QString &title, const QList<QCheckBox *> &boxes) {
    auto *group = new QGroupBox(title);
    auto *grid = new QGridLayout(group);
    int place = 0;
    for (QCheckBox *box : boxes) {
        const int span = box->sizeHint().width() > sideWidth / 2 - 16 ? 2 : 1;
        place += place % span;
        grid->addWidget(box, place / 2, place % 2, 1, span);
        place += span;
    }
    form->addRow(group);
}

QComboBox *addThemeField(QFormLayout *form) {
    auto *themes = addField<QComboBox>(form, tr("&Theme"));
    themes->addItems({tr("Light"), tr("Dark"), tr("Print")});
    return themes;
}

QLabel *addHint(QFormLayout *form) {
    auto *hint = new QLabel;
    hint->setProperty("kind", "quiet");
    hint->setTextFormat(Qt::PlainText);
    hint->setWordWrap(true);
    form->addRow(hint);
    return hint;
}

void layOutWithPreview(QDialog &dialog, Preview *preview, QFormLayout *form,
                       QDialogButtonBox *buttons, const std::function<void()> &save) {
    QPushButton *button = buttons->addButton(tr("&Save…"), QDialogButtonBox::AcceptRole);
    QObject::connect(preview, &Preview::displayed, button, &QWidget::setEnabled);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, save);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto *side = new QWidget;
    side->setFixedWidth(sideWidth);
    auto *column = new QVBoxLayout(side);
    column->setContentsMargins({});
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->setVerticalSpacing(8);
    column->addLayout(form);
    column->addStretch();
    column->addWidget(buttons);
    auto *whole = new QHBoxLayout(&dialog);
    whole->setContentsMargins(16, 16, 16, 16);
    whole->setSpacing(18);
    whole->addWidget(preview, 1);
    whole->addWidget(side);
    dialog.resize(QSize(1240, 680).boundedTo(dialog.screen()->availableSize() * 0.92));
    whole->activate(); // The first picture is shaded for the room that it will have.
}

} // namespace attention
