#include "ui/canvas/subject_bar.h"

#include "core/base/error.h"
#include "core/base/number_format.h"
#include "ui/controls/appearance.h"
#include "ui/controls/metrics.h"
#include "ui/platform/messages.h"
#include "ui/render/figures/catalog.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace attention {

OfferBar::OfferBar(Document &document, ViewState &view, QWidget *parent) : CanvasBar(parent) {
    auto *button = new QToolButton;
    button->setProperty("kind", "primary");
    button->setFocusPolicy(Qt::TabFocus);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(14, 0, 14, 6);
    row->addWidget(button, 0, Qt::AlignCenter);
    connect(button, &QToolButton::clicked, this, [&document, &view] {
        const FigureInfo::Offer &offer = figureOf(document.scene(), view.view()).offer;
        if (offer.take)
            document.restructure(offer.label, offer.take);
    });
    const auto follow = [this, button, &document, &view] {
        const FigureInfo &figure = figureOf(document.scene(), view.view());
        button->setText(figure.offer.take ? figure.offer.label : tr("Add this page’s subject"));
        setHidden(!figure.lacksSubject(document.scene()));
    };
    follow();
    connect(&view, &ViewState::changed, this, follow);
}

SizesBar::SizesBar(ViewState &view, QWidget *parent) : CanvasBar(parent), m_view(view) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    followView();
    connect(&view, &ViewState::changed, this, &SizesBar::followView);
}

void SizesBar::addFields() {
    m_isTyped = new QCheckBox(tr("Type the sizes of another model"));
    connect(m_isTyped, &QCheckBox::clicked, this, [this](bool typed) {
        m_view.change([&](View &view) {
            view.framing.sizes = typed ? std::optional(m_typed) : std::nullopt;
        });
    });
    m_fields = new QWidget;
    m_grid = new QGridLayout(m_fields);
    m_grid->setContentsMargins({});
    m_grid->setVerticalSpacing(1);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(14, 0, 14, 8);
    column->setSpacing(2);
    column->addWidget(m_isTyped);
    column->addWidget(m_fields);
    m_refusal = plainLabel();
    column->addWidget(m_refusal);
    for (const SizeField &field : sizeFields()) {
        QWidget *box = nullptr;
        if (field.highest == 1) {
            auto *tick = new QCheckBox(m_fields);
            connect(tick, &QCheckBox::clicked, this,
                    [this, &field](bool on) { setSize(field, on ? "1" : "0"); });
            box = tick;
        } else {
            auto *line = new QLineEdit(m_fields);
            line->setPlaceholderText(field.value == &ModelSizes::window ? tr("none")
                                                                        : tr("default"));
            connect(line, &QLineEdit::editingFinished, this, [this, &field, line] {
                if (line->isModified())
                    setSize(field, line->text().trimmed());
            });
            box = line;
        }
        box->setAccessibleName(tr(field.title));
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        auto *label = new QLabel(tr(field.title), m_fields);
        label->setProperty("kind", "quiet");
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_boxes.append({label, box});
    }
    layOutFields();
}

void SizesBar::layOutFields() {
    const int count = int(m_boxes.size()),
              fitting = std::max(1, (width() - 20) / scaled(*this, 92));
    const int rows = (count + fitting - 1) / fitting;
    for (int index = 0; index < count; ++index) {
        const int columns = (count + rows - 1) / rows;
        const auto [label, box] = m_boxes[index];
        m_grid->removeWidget(label);
        m_grid->removeWidget(box);
        m_grid->addWidget(label, 2 * (index / columns), index % columns);
        m_grid->addWidget(box, 2 * (index / columns) + 1, index % columns);
    }
}

// As in the command, sizes that followed from the others still do. So does one that is emptied.
void SizesBar::setSize(const SizeField &field, const QString &text) {
    QMap<QString, double> given;
    for (const SizeField &other : sizeFields())
        given[other.name] = m_typed.*other.value;
    if (m_typed.keyGroups == m_typed.heads)
        given.remove("key_groups");
    if (m_typed.width == m_typed.heads * m_typed.headWidth)
        given.remove("width");
    if (m_typed.hiddenWidth == 4 * m_typed.width)
        given.remove("hidden_width");
    given.remove(field.name);
    try {
        if (!text.isEmpty())
            given[field.name] = parseTyped(text);
        m_typed = sizesFrom(given);
        m_view.change([this](View &view) { view.framing.sizes = m_typed; });
        followView();
    } catch (const Error &error) {
        followView();
        m_refusal->setText(tr("Not changed: %1.").arg(error.message()));
        m_refusal->show();
    }
}

void SizesBar::followView() {
    const View &view = m_view.view();
    setHidden(pageOf(view.figure) != costFigure);
    if (isHidden())
        return;
    if (!m_fields) // Most windows never come to this page.
        addFields();
    m_typed = view.framing.sizes.value_or(m_typed);
    m_isTyped->setChecked(view.framing.sizes.has_value());
    m_fields->setVisible(view.framing.sizes.has_value());
    m_refusal->hide();
    for (int index = 0; index < m_boxes.size(); ++index) {
        const SizeField &field = sizeFields()[index];
        const int value = m_typed.*field.value;
        if (auto *line = qobject_cast<QLineEdit *>(m_boxes[index].second))
            line->setText(value == 0 && field.value == &ModelSizes::window
                              ? QString()
                              : QString::number(value));
        else
            static_cast<QCheckBox *>(m_boxes[index].second)->setChecked(value != 0);
    }
}

void SizesBar::resizeEvent(QResizeEvent *) {
    layOutFields();
}

} // namespace attention
