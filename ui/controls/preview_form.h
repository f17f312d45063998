#pragma once

#include "ui/controls/preview.h"

#include <QFormLayout>

class QCheckBox;
class QComboBox;
class QDialog;
class QDialogButtonBox;

// The layout of a dialog that has a preview beside a form.
namespace attention {

/// Adds a labelled row, and names its field for screen readers.
template <class Field>
Field *addField(QFormLayout *form, QString label) {
    auto *field = new Field;
    form->addRow(label, field);
    field->setAccessibleName(label.remove('&'));
    return field;
}

/// Check boxes in a titled group, two to a line where they fit.
void addChoices(QFormLayout *form, const QString &title, const QList<QCheckBox *> &boxes);
/// Its index is a Theme::Kind.
QComboBox *addThemeField(QFormLayout *form);
/// A quiet line of plain text.
QLabel *addHint(QFormLayout *form);

/// The buttons get a Save, which calls `save`, and is off while the preview shows a problem.
void layOutWithPreview(QDialog &dialog, Preview *preview, QFormLayout *form,
                       QDialogButtonBox *buttons, const std::function<void()> &save);

} // namespace attention
