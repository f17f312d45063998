#include "ui/inputs/option_form.h"

#include "core/base/error.h"
#include "core/base/number_format.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace attention {

OptionForm::OptionForm(Document &document) : m_document(document), m_layout(new QFormLayout(this)) {
    m_layout->setContentsMargins(14, 0, 12, 12);
    m_layout->setVerticalSpacing(7);
    m_layout->setRowWrapPolicy(QFormLayout::WrapLongRows);
}

// For the row that is added next. A change may be refused, and the control must then show the old
// value again. Hiding a row hands in what was half typed there, which no longer has a subject.
template <class Value>
auto OptionForm::thenRefresh(const std::function<void(Value)> &change) {
    return [this, change, row = m_rows.size()](const Value &value) {
        if (!m_rows[row].isShown)
            return;
        change(value);
        refresh();
    };
}

void OptionForm::refresh() {
    for (int index = 0; index < std::ssize(m_rows); ++index) {
        Row &row = m_rows[index];
        const bool shown =
            std::ranges::all_of(row.conditions, [](const Condition &holds) { return holds(); });
        if (std::exchange(row.isShown, shown) != shown)
            m_layout->setRowVisible(index, shown);
        if (shown && row.read)
            row.read();
    }
}

void OptionForm::addWhile(const Condition &condition, const std::function<void()> &add) {
    m_conditions << condition;
    add();
    m_conditions.removeLast();
}

void OptionForm::addSection(const QString &title) {
    auto *label = new QLabel(title);
    QFont font = label->font();
    font.setWeight(QFont::DemiBold);
    label->setFont(font);
    label->setContentsMargins(0, 10, 0, 0);
    addWidgets({label});
}

void OptionForm::addSwitch(const QString &text, const Condition &isOn,
                           const std::function<void(bool)> &turn) {
    auto *box = new QCheckBox(text);
    connect(box, &QCheckBox::clicked, this, thenRefresh(turn));
    addWidgets({box}, [box, isOn] { box->setChecked(isOn()); });
}

void OptionForm::addCount(const QString &label, const std::function<Count()> &get,
                          const std::function<void(int)> &set, const QString &lowestName) {
    auto *box = new QSpinBox;
    box->setKeyboardTracking(false);
    box->setAccessibleName(label);
    box->setSpecialValueText(lowestName);
    connect(box, &QSpinBox::valueChanged, this, thenRefresh(set));
    const auto read = [box, get] {
        const QSignalBlocker quiet(box);
        const Count count = get();
        if (Count{box->value(), box->minimum(), box->maximum()} == count)
            return; // What is being typed stays.
        box->setRange(count.lowest, count.highest);
        box->setValue(count.value);
    };
    m_layout->addRow(label, box);
    m_rows.push_back({m_conditions, read});
}

void OptionForm::addNumber(const QString &label, const std::function<double()> &get,
                           const std::function<void(double)> &set) {
    auto *field = new QLineEdit;
    field->setAccessibleName(label);
    const auto enter = thenRefresh<QString>([this, set](const QString &text) {
        if (const QString failure = failureOf([&] { set(parseTyped(text)); }); !failure.isEmpty())
            Q_EMIT m_document.refused(failure);
    });
    connect(field, &QLineEdit::editingFinished, this, [field, enter] {
        const bool wasTyped = field->isModified();
        field->setModified(false);
        if (wasTyped)
            enter(field->text());
    });
    const auto read = [field, get] {
        if (const QString text = formatTyped(get()); !field->isModified() && field->text() != text)
            field->setText(text);
    };
    m_layout->addRow(label, field);
    m_rows.push_back({m_conditions, read});
}

void OptionForm::addChoice(const QString &label, const std::function<QStringList()> &names,
                           const std::function<int()> &get, const std::function<void(int)> &set) {
    auto *box = new QComboBox;
    box->setAccessibleName(label);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(box, &QComboBox::activated, this, thenRefresh(set));
    const auto read = [box, names, get, listed = QStringList()]() mutable {
        if (const QStringList now = names(); std::exchange(listed, now) != now) {
            box->clear();
            box->addItems(now);
        }
        box->setCurrentIndex(get());
    };
    m_layout->addRow(label, box);
    m_rows.push_back({m_conditions, read});
}

void OptionForm::addButtons(const QString &label, const QList<std::pair<QString, Press>> &buttons) {
    auto *row = new QHBoxLayout;
    row->setSpacing(6);
    for (const auto &[text, press] : buttons) {
        auto *button = new QPushButton(text);
        button->setMinimumWidth(button->fontMetrics().horizontalAdvance(text) + 14);
        button->setAccessibleName(tr("%1: %2").arg(label, text));
        connect(button, &QPushButton::clicked, this, press);
        row->addWidget(button);
    }
    m_layout->addRow(label, row);
    m_rows.push_back({m_conditions, {}});
}

void OptionForm::addWidgets(const QWidgetList &widgets, const std::function<void()> &read) {
    if (widgets.size() == 1) {
        m_layout->addRow(widgets.first());
    } else {
        auto *row = new QHBoxLayout;
        for (QWidget *widget : widgets)
            row->addWidget(widget, int(widget == widgets[1]));
        m_layout->addRow(row);
    }
    m_rows.push_back({m_conditions, read});
}

} // namespace attention
