#include "ui/controls/sampling_fields.h"

#include "core/base/translation.h"
#include "ui/platform/messages.h"

#include <QFormLayout>
#include <QSpinBox>

namespace attention {

void addSamplingFields(QFormLayout &form, const Sampling &start, int tokens,
                       const std::function<void(const Sampling &)> &changed) {
    const auto field = [&](const QString &label, double low, double high, double step,
                           double value) {
        auto *box = new QDoubleSpinBox;
        box->setAccessibleName(withoutMnemonic(label));
        box->setDecimals(step < 1 ? 2 : 0);
        box->setRange(low, high);
        box->setSingleStep(step);
        box->setValue(value);
        form.addRow(label, box);
        return box;
    };
    const QDoubleSpinBox *temperature =
                             field(tr("&Temperature"), 0, 99, 0.25, start.temperature.value_or(1)),
                         *topK = field(tr("Top &k"), 1, tokens, 1, start.topK.value_or(tokens)),
                         *topP = field(tr("Top &p"), 0.01, 1, 0.05, start.topP.value_or(1));
    for (const QDoubleSpinBox *box : {temperature, topK, topP})
        QObject::connect(box, &QDoubleSpinBox::valueChanged, box, [=] {
            changed({temperature->value(),
                     topK->value() < tokens ? std::optional(int(topK->value())) : std::nullopt,
                     topP->value() < 1 ? std::optional(topP->value()) : std::nullopt, start.seed});
        });
}

} // namespace attention
