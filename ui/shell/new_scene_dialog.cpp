#include "ui/shell/new_scene_dialog.h"

#include "core/base/limits.h"
#include "core/scene/validate.h"
#include "ui/platform/messages.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace attention {
namespace {

// Each size may reach its limit, but all at once would take gigabytes.
constexpr qint64 mostNumbers = limits::fileBytes / sizeof(double);

// X (n × d), and for each head its weights (d × width) and Q, K and V (n × width).
qint64 numbersIn(const SceneSizes &sizes) {
    const qint64 width = qint64(sizes.heads) * (2 * sizes.keyWidth + sizes.valueWidth);
    return qint64(sizes.tokens) * sizes.features + (sizes.features + sizes.tokens) * width;
}

} // namespace

NewSceneDialog::NewSceneDialog(QWidget *parent) : QDialog(parent) {
    setWindowTitle(tr("New Scene"));
    auto *form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    QLabel *note = plainLabel("quiet");
    note->setMinimumSize(300, 3 * fontMetrics().lineSpacing());
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton *create = buttons->addButton(tr("Create"), QDialogButtonBox::AcceptRole);
    create->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    const auto check = [this, note, create] {
        const qint64 numbers = numbersIn(m_sizes);
        create->setEnabled(numbers <= mostNumbers);
        note->setText(
            create->isEnabled()
                ? tr("The numbers are random. The same sizes and seed always give the same scene.")
                : tr("These sizes need %L1 numbers, more than the limit of %L2.")
                      .arg(numbers)
                      .arg(mostNumbers));
    };
    const auto addField = [&](const QString &label, int &value, int least, int most) {
        auto *field = new QSpinBox;
        field->setAccessibleName(withoutMnemonic(label));
        field->setRange(least, most);
        field->setValue(value);
        form->addRow(label, field);
        connect(field, &QSpinBox::valueChanged, this, [&value, check](int typed) {
            value = typed;
            check();
        });
    };
    addField(tr("&Tokens"), m_sizes.tokens, 1, limits::tokens);
    addField(tr("T&raits"), m_sizes.features, 1, limits::features);
    addField(tr("Width of &Q and K"), m_sizes.keyWidth, 1, limits::features);
    addField(tr("Width of &V"), m_sizes.valueWidth, 1, limits::features);
    addField(tr("&Heads"), m_sizes.heads, 1, limits::heads);
    addField(tr("&Seed"), m_seed, 0, std::numeric_limits<int>::max());
    form->addRow(note);
    form->addRow(buttons);
    check();
}

std::function<Scene()> NewSceneDialog::sceneMaker() const {
    return [sizes = m_sizes, seed = m_seed] {
        Scene scene = randomScene(sizes, seed);
        scene.title = tr("Random scene, seed %1").arg(seed);
        validateScene(scene);
        return scene;
    };
}

} // namespace attention
