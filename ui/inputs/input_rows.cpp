#include "ui/inputs/input_rows.h"

#include "core/base/translation.h"
#include "core/graph/cell_address.h"
#include "core/graph/training.h"
#include "core/lesson/challenge.h"
#include "core/lesson/goal_edits.h"
#include "core/scene/inputs.h"
#include "core/scene/wording.h"
#include "core/teach/explain.h"
#include "core/teach/sentences.h"
#include "ui/canvas/cell_menu.h"
#include "ui/controls/appearance.h"
#include "ui/controls/metrics.h"
#include "ui/controls/number_field.h"
#include "ui/controls/value_slider.h"
#include "ui/platform/keys.h"
#include "ui/render/draw/labels.h"
#include "ui/render/draw/tokens.h"

#include <QContextMenuEvent>
#include <QHBoxLayout>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace attention {
namespace {

constexpr int padding = 10;

// A small button with a drawn sign, which unlike a glyph is the same in every font.
class SignButton : public QToolButton {
public:
    enum Sign { More, Reset };

    SignButton(Sign sign, QWidget *parent) : QToolButton(parent), m_sign(sign) {}

    QSize sizeHint() const override { return {controlHeight(*this) - 2, controlHeight(*this)}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *event) override {
        QToolButton::paintEvent(event);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(QRectF(rect()).center());
        const double scale = scaled(*this, 100) / 100.0;
        painter.scale(scale, scale);
        painter.setPen(QPen(QColor(currentTheme().muted), m_sign == More ? 2.6 : 1.5, Qt::SolidLine,
                            Qt::RoundCap));
        if (m_sign == More) {
            painter.drawPoints(QPolygonF({{0, -5}, {0, 0}, {0, 5}}));
        } else {
            painter.drawArc(QRectF(-4.5, -4.5, 9, 9), 150 * 16, -300 * 16);
            painter.drawPolyline(QPolygonF({{-4.6, -5.4}, {-4.4, -1.8}, {-1, -1.8}}));
        }
    }

private:
    Sign m_sign;
};

QMenu *newMenu(QWidget *row) {
    auto *menu = new QMenu(row->window()); // Its actions may remove the row.
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

// The face that a person has at the table.
void drawSmile(QPainter &painter, const QRectF &disc, QRgb colour) {
    const QColor ink(contrast(0xffffffff, colour) > 2 ? 0xffffffff : Theme::of(Theme::Light).ink);
    const auto at = [&](double x, double y) {
        return disc.center() + QPointF(x, y) * disc.width() / 2;
    };
    painter.setPen(QPen(ink, 0.12 * disc.width(), Qt::SolidLine, Qt::RoundCap));
    painter.drawPoints(QPolygonF({at(-0.32, -0.18), at(0.32, -0.18)}));
    QPainterPath smile(at(-0.38, 0.26));
    smile.quadTo(at(0, 0.66), at(0.38, 0.26));
    painter.strokePath(smile, QPen(ink, 0.065 * disc.width(), Qt::SolidLine, Qt::RoundCap));
}

QPointF middleInHost(const QWidget &row, const QRectF &rect, PhraseHost &host) {
    return row.mapTo(&host.asWidget(), rect.center());
}

void drawElided(QPainter &painter, const QRect &rect, Qt::Alignment align, const QString &text) {
    painter.drawText(
        rect, int(align | Qt::AlignVCenter) | Qt::TextSingleLine,
        painter.fontMetrics().elidedText(text.left(100), Qt::ElideRight, rect.width()));
}

// Whether several heads read this input, so that its sliders move them all.
bool isShared(const Scene &scene, const Cell &input) {
    const Role role = stageInfo(input.stage).role;
    return (role == Role::Key || role == Role::Value) &&
           std::ranges::count(scene.heads, scene.keyOwner(input.head), &Head::keysFrom) > 0;
}

// Only what learns is pushed, and a challenge has a goal of its own. A large scene's gradients
// would hold up the drag.
double pushOn(const Document &document, const ViewState &view, Cell input) {
    const Cell whole = input.at(Cell::all);
    input.stage = gradientOf(input.stage);
    const Snapshot &shown = *document.snapshot();
    if (!document.scene().goal || document.challenge() || document.isComputing() ||
        estimatedMilliseconds(shown.scene()) >= 1 || !hasCell(shown.scene(), input) ||
        !learningInputs(shown.scene()).contains(whole) ||
        (!view.view().hidden.isEmpty() && view.frame().isHidden(input)))
        return 0;
    return pushOf(shown.value(input));
}

} // namespace

InputRow::InputRow(Document &document, ViewState &view, InputCard card, QWidget *parent)
    : QWidget(parent), m_document(document), m_view(view), m_card(std::move(card)) {}

QRgb InputRow::colour() const {
    const Scene &scene = m_document.scene();
    const TokenGroup &group = m_card.axis() == Axis::Keys ? scene.keyGroup() : scene.group;
    const bool isToken = m_card.axis() == Axis::Queries || m_card.axis() == Axis::Keys;
    return isToken ? currentTheme().person(group.colourOf(m_card.index()))
                   : currentTheme().colour(stageInfo(m_card.region.stage).role);
}

std::optional<PhrasePlace> InputRow::nameIn(const QRect &rect, Axis axis, int index) const {
    const std::optional<Phrase> phrase =
        namePhrase(m_document.scene(), axis, m_card.region.head, index);
    return phrase ? std::optional(PhrasePlace{*phrase, rect}) : std::nullopt;
}

void InputRow::addNameActions(QMenu &menu) {
    PhraseHost *host = PhraseHost::of(*this);
    if (const std::optional<PhrasePlace> place = name(); place && host)
        addEntryActions(menu, *host, place->phrase.axis, place->phrase.head, place->phrase.index,
                        middleInHost(*this, place->rect, *host));
}

void InputRow::editName() {
    PhraseHost *host = PhraseHost::of(*this);
    if (const std::optional<PhrasePlace> place = name(); place && host)
        host->editPhrase(place->phrase, middleInHost(*this, place->rect, *host));
}

void InputRow::mouseDoubleClickEvent(QMouseEvent *event) {
    if (const std::optional<PhrasePlace> place = name();
        place && event->position().x() <= place->rect.right())
        editName();
}

void InputRow::keyPressEvent(QKeyEvent *event) {
    if (event->keyCombination() == sliderKeys().firstKey(SliderKey::Rename))
        editName();
    else
        event->ignore();
}

CardHeader::CardHeader(Document &document, ViewState &view, const InputCard &card, QWidget *parent)
    : InputRow(document, view, card, parent), m_more(new SignButton(SignButton::More, this)) {
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 4, 4, 0);
    layout->setSpacing(0);
    layout->addStretch();
    if (card.isLong()) {
        m_fold = new QToolButton(this);
        m_fold->setProperty("kind", "link");
        m_fold->setCheckable(true);
        m_fold->setText(trn("%n {slider|sliders}", card.sliders));
        m_fold->stackUnder(m_more); // The order of Tab.
        connect(m_fold, &QToolButton::clicked, this, &CardHeader::foldClicked);
        layout->addWidget(m_fold);
    }
    layout->addWidget(m_more);
    connect(m_more, &QToolButton::clicked, this,
            [this] { showMenu(m_more->mapToGlobal(m_more->rect().bottomLeft())); });
}

void CardHeader::arrange(int, bool unfolded) {
    if (m_fold)
        m_fold->setChecked(unfolded);
}

void CardHeader::refresh(Interval) {
    const Scene &scene = m_document.scene();
    const Cell &region = m_card.region;
    const bool isProfile = region.stage == Stage::X || region.stage == Stage::ContextX;
    const bool isBias = m_card.axis() == Axis::Single;
    const QString name = isBias ? stageTitle(region.stage)
                                : axisLabel(scene, m_card.axis(), region.head, m_card.index());
    QString detail = isBias || isProfile ? QString() : titleIn(scene, region.stage);
    if (!detail.isEmpty() && isShared(scene, region))
        detail = tr("Shared") + " · " + detail;
    if (m_document.challenge() && stageInfo(region.stage).perHead && scene.headCount() > 1)
        detail = headName(scene, region.head) + " · " + detail; // The list has every head's.
    if (isProfile && !m_fold && hasNames(scene, m_card.sliderAxis(), region.head))
        detail =
            m_view.view().hidden.isEmpty() || !m_view.frame().isHidden({region.stage, region.head})
                ? strongestFeatures(scene, region.stage, region.row).join(" · ")
                : QString();
    if (name == m_name && detail == m_detail)
        return;
    m_name = name;
    m_detail = detail;
    setToolTip(plainTip(labelTip(scene, name)));
    if (m_fold)
        m_fold->setAccessibleName(tr("Sliders of %1").arg(name));
    m_more->setAccessibleName(tr("Actions for %1").arg(name));
    update();
}

QRect CardHeader::badgeRect() const {
    const int side = scaled(*this, 22);
    return {padding, (height() - side) / 2 + 2, side, side};
}

QRect CardHeader::textRect() const {
    const QRect badge = badgeRect();
    return {badge.right() + 8, badge.top(), (m_fold ? m_fold : m_more)->x() - badge.right() - 10,
            badge.height()};
}

std::optional<PhrasePlace> CardHeader::name() const {
    return nameIn(textRect(), m_card.axis(), m_card.index());
}

void CardHeader::paintEvent(QPaintEvent *) {
    const Theme &theme = currentTheme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRect badge = badgeRect();
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(colour()));
    painter.drawEllipse(badge);
    QFont font = this->font();
    font.setWeight(QFont::DemiBold);
    font.setPixelSize(scaled(*this, 12));
    painter.setFont(font);
    painter.setPen(QColor(theme.inkOn(colour())));
    const StageInfo &info = stageInfo(m_card.region.stage);
    const QString initial =
        QString::fromStdU32String(m_name.left(2).toStdU32String().substr(0, 1)).toUpper();
    if (m_card.axis() == Axis::Queries && hasFaces(m_document.scene(), Axis::Queries))
        drawSmile(painter, badge, colour());
    else
        painter.drawText(badge, Qt::AlignCenter,
                         *info.subscript ? QString(*info.subscript).toUpper() : initial);

    QRect rest = textRect();
    font.setPixelSize(scaled(*this, 15));
    painter.setFont(font);
    painter.setPen(QColor(theme.ink));
    drawElided(painter, rest, Qt::AlignLeft, m_name);
    rest.setLeft(rest.left() + painter.fontMetrics().horizontalAdvance(m_name.left(100)) + 10);
    font.setWeight(QFont::Normal);
    font.setPixelSize(scaled(*this, 12));
    painter.setFont(font);
    painter.setPen(QColor(theme.muted));
    // Fewer features, rather than half of one.
    QStringList parts = m_detail.split(" · ");
    while (!parts.isEmpty() &&
           painter.fontMetrics().horizontalAdvance(parts.join(" · ")) > rest.width())
        parts.removeLast();
    drawElided(painter, rest, Qt::AlignRight, parts.join(" · "));
}

void CardHeader::contextMenuEvent(QContextMenuEvent *event) {
    showMenu(event->globalPos());
}

void CardHeader::showMenu(QPoint at) {
    QMenu *menu = newMenu(this);
    menu->addAction(tr("&Reset %1").arg(plainMenuText(m_name)), &m_document,
                    [&document = m_document, region = m_card.region] { document.reset(region); });
    addNameActions(*menu);
    menu->popup(at);
}

SliderRow::SliderRow(Document &document, ViewState &view, const InputCard &card, int slider,
                     QWidget *parent)
    : InputRow(document, view, card, parent), m_cell(card.cell(slider)), m_index(slider),
      m_slider(new ValueSlider(document, this)), m_field(new NumberField(this)),
      m_reset(new SignButton(SignButton::Reset, this)) {
    m_reset->setFocusPolicy(Qt::NoFocus); // Delete on the slider does the same.
    m_reset->setToolTip(sliderKeys().tip(tr("Back to where it started"), SliderKey::Restore));
    m_reset->setAccessibleName(tr("Reset value"));
    for (QWidget *part : std::initializer_list<QWidget *>{m_slider, m_reset}) {
        QSizePolicy policy = part->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        part->setSizePolicy(policy);
    }
    auto *layout = new QHBoxLayout(this);
    layout->setSpacing(2);
    layout->addWidget(m_slider, 1);
    layout->addWidget(m_field);
    layout->addWidget(m_reset);

    const auto write = [this](double value) {
        m_view.change([&](View &shown) { shown.slider = m_cell; });
        m_document.setValue(m_cell, value);
    };
    connect(m_slider, &ValueSlider::moved, this, write);
    connect(m_field, &NumberField::entered, this, write);
    connect(m_field, &NumberField::refused, &document, &Document::refused);
    connect(m_reset, &QToolButton::clicked, this, [this] { m_document.reset(m_cell); });
}

void SliderRow::arrange(int labelWidth, bool) {
    if (std::exchange(m_labelWidth, labelWidth) == labelWidth)
        return;
    layout()->setContentsMargins(padding + labelWidth, 0, 3, 0);
    update();
}

void SliderRow::refresh(Interval range) {
    const Scene &scene = m_document.scene();
    const double value = inputValue(scene, m_cell), start = inputValue(m_document.origin(), m_cell);
    const bool hidden = !m_view.view().hidden.isEmpty() && m_view.frame().isHidden(m_cell);
    m_slider->showValue(value, start, range, colour());
    m_field->showValue(value);
    m_slider->showPush(pushOn(m_document, m_view, m_cell));
    const PosedChallenge *challenge = m_document.challenge().get();
    setEnabled(!challenge || challenge->movable().contains(m_cell));
    m_slider->setVisible(!hidden && isEnabled());
    m_field->setVisible(!hidden);
    m_reset->setVisible(value != start && !hidden);
    const bool selected = m_view.view().selection == m_cell;
    if (std::exchange(m_selected, selected) != selected)
        update();
    const QString title = cellTitle(scene, m_cell);
    if (title != m_slider->accessibleName()) {
        m_label = axisLabel(scene, m_card.sliderAxis(), m_cell.head, m_index);
        m_slider->setAccessibleName(title);
        m_field->setAccessibleName(title);
        m_slider->setObjectName(formatCell(scene, m_cell, challenge ? 0 : m_cell.head));
        m_field->setObjectName(m_slider->objectName());
        setToolTip(plainTip(labelTip(scene, m_label)));
        update();
    }
}

std::optional<PhrasePlace> SliderRow::name() const {
    return nameIn({padding, 0, m_labelWidth, height()}, m_card.sliderAxis(), m_index);
}

void SliderRow::paintEvent(QPaintEvent *event) {
    const Theme &theme = currentTheme();
    QPainter painter(this);
    if (m_selected)
        painter.fillRect(rect().adjusted(1, 0, -1, 0),
                         QColor(mix(theme.background, theme.accent, 0.16)));
    if (event->rect().left() >= padding + m_labelWidth)
        return;
    painter.setPen(QColor(theme.ink));
    drawElided(painter, {padding, 0, m_labelWidth, height()}, Qt::AlignLeft, m_label);
}

void SliderRow::contextMenuEvent(QContextMenuEvent *event) {
    QMenu *menu = newMenu(this);
    menu->addAction(tr("&Reset Value\tDelete"), &m_document,
                    [&document = m_document, cell = m_cell] { document.reset(cell); });
    addNameActions(*menu);
    menu->popup(event->globalPos());
}

AddRow::AddRow(Document &document, ViewState &view, const InputCard &card, QWidget *parent)
    : InputRow(document, view, card, parent) {
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (Axis axis : card.addsTo) {
        auto *button = new QToolButton(this);
        button->setProperty("kind", "link");
        connect(button, &QToolButton::clicked, this,
                [this, axis] { addEntry(m_document, m_view, axis); });
        layout->addWidget(button);
        m_buttons << button;
    }
    layout->addStretch();
}

void AddRow::refresh(Interval) {
    for (int index = 0; index < m_buttons.size(); ++index) {
        const QString noun = entryNoun(m_document.scene(), m_card.addsTo[index]);
        m_buttons[index]->setText("+ " + plainMenuText(noun));
        m_buttons[index]->setAccessibleName(tr("Add %1").arg(noun));
    }
}

} // namespace attention
