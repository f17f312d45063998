#include "ui/inputs/input_list.h"

#include "core/lesson/challenge.h"
#include "core/scene/slider_range.h"
#include "ui/controls/appearance.h"
#include "ui/controls/metrics.h"

#include <QApplication>
#include <QPaintEvent>
#include <QPainter>
#include <QScrollBar>

namespace attention {
namespace {

constexpr int margin = 8;
constexpr int cardPadding = 6;

// A card for each row that has an input which may move; for a weight matrix, each column.
QList<InputCard> cardsOf(const PosedChallenge &challenge) {
    QList<InputCard> cards;
    for (const Cell &cell : challenge.movable()) {
        const Axis rows = stageInfo(cell.stage).rows;
        const Shape shape = shapeOf(challenge.start(), cell.stage, cell.head);
        const InputCard card =
            rows == Axis::Queries || rows == Axis::Keys || rows == Axis::Single || shape.rows == 1
                ? InputCard{cell.at(cell.row), shape.columns}
                : InputCard{cell.at(Cell::all, cell.column), shape.rows};
        if (!cards.contains(card))
            cards << card;
    }
    return cards;
}

} // namespace

InputList::InputList(Document &document, ViewState &view, Cards cards, QWidget *parent)
    : QAbstractScrollArea(parent), m_document(document), m_view(view), m_makeCards(cards) {
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setMinimumSize(250, 60);
    viewport()->setBackgroundRole(QPalette::Window);
    connect(&document, &Document::sceneChanged, this, &InputList::followScene);
    connect(&document, &Document::gestureEnded, this, &InputList::followScene);
    connect(&document, &Document::loaded, this, [this] {
        m_head = -1;
        m_unfolded.reset();
        followScene(); // Others may show the list before the scene's change is announced.
    });
    connect(&view, &ViewState::changed, this, [this] {
        // New results are announced too, but they tell a slider no more than whether it is hidden.
        const auto follow = [this] {
            if (m_view.view() != m_followed || !m_followed.hidden.isEmpty())
                followScene();
        };
        // Queued, because the scene and the view announce one edit separately.
        QMetaObject::invokeMethod(this, follow, Qt::QueuedConnection);
    });
    connect(&Appearance::instance(), &Appearance::changed, this, &InputList::followScene);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget *from, QWidget *to) {
        // Tab from outside may land on a row beyond the edge.
        if (from && !isAncestorOf(from) && viewport()->isAncestorOf(to) &&
            QApplication::mouseButtons() == Qt::NoButton)
            scrollTo(to->parentWidget()->geometry());
    });
    followScene();
}

bool InputList::reveal(const Cell &cell) {
    followScene();
    for (int index = 0; index < m_cards.size(); ++index) {
        const InputCard &card = m_cards[index];
        if (card.sliders > 0 && card.region.overlaps(cell)) {
            if (card.isLong() && m_unfolded != card.region)
                unfold(card.region);
            scrollTo(rectOf({index, -1}));
            scrollTo(rectOf({index, card.isRow() ? cell.column : cell.row}));
            return true;
        }
    }
    return false;
}

void InputList::followScene() {
    m_followed = m_view.view();
    const Scene &scene = m_document.scene();
    const int head = std::min(m_view.view().head, scene.headCount() - 1);
    const bool sameShape = std::all_of(m_rows.begin(), m_rows.end(), [&](const auto &row) {
        return hasCell(scene, m_cards[row.first.first].cell(std::max(row.first.second, 0))) ||
               m_cards[row.first.first].sliders == 0;
    });
    if (m_document.inGesture() && head == m_head && sameShape) { // Only values can have changed.
        if (isVisible())                                         // Otherwise showEvent catches up.
            refreshRows();
        return;
    }
    m_ranges.clear();
    if (head != m_head || cardsFor(head) != m_cards)
        replaceCards(head);
    else
        placeRows();
}

QList<InputCard> InputList::cardsFor(int head) const {
    return m_document.challenge() ? cardsOf(*m_document.challenge())
                                  : m_makeCards(m_document.scene(), head);
}

// The keyboard focus passes to the same control of the new rows, or to the nearest that is left.
void InputList::replaceCards(int head) {
    std::optional<RowKey> focused;
    qsizetype control = 0;
    InputCard oldCard;
    for (const auto &[key, row] : m_rows)
        if (row->isAncestorOf(focusWidget()) && focusWidget()->hasFocus()) {
            focused = key;
            control = row->findChildren<QWidget *>().indexOf(focusWidget());
            oldCard = m_cards[key.first];
        }
    const auto oldRows = std::exchange(m_rows, {});
    m_cards = cardsFor(head);
    stackCards();
    if (std::exchange(m_head, head) < 0)
        verticalScrollBar()->setValue(0);
    if (focused)
        setFocus(); // Hiding the row would send it on to the next.
    for (const auto &[key, row] : oldRows) {
        row->hide();
        row->deleteLater();
    }
    viewport()->update();
    placeRows();
    if (!focused || m_cards.isEmpty())
        return;
    const int same = int(m_cards.indexOf(oldCard));
    const int card = same >= 0 ? same : std::min(focused->first, int(m_cards.size()) - 1);
    const RowKey key(card, std::min(focused->second, slidersOn(card) - 1));
    scrollTo(rectOf(key));
    if (const auto row = m_rows.find(key); row != m_rows.end()) {
        const QWidgetList controls = row->second->findChildren<QWidget *>();
        controls.value(control, controls.first())->setFocus();
    }
}

void InputList::stackCards() {
    m_rowHeight = std::max(scaled(*this, 26), controlHeight(*this));
    m_headerHeight = m_rowHeight + 8;
    verticalScrollBar()->setSingleStep(m_rowHeight);
    m_tops = {margin};
    for (int card = 0; card < m_cards.size(); ++card)
        m_tops.push_back(m_tops.back() + heightOf(card) + margin);
}

void InputList::unfold(std::optional<Cell> region) {
    m_unfolded = region;
    stackCards();
    placeRows();
    viewport()->update();
}

int InputList::slidersOn(int card) const {
    const InputCard &own = m_cards[card];
    return own.isLong() && own.region != m_unfolded ? 0 : own.sliders;
}

int InputList::heightOf(int card) const {
    const int sliders = slidersOn(card);
    return m_headerHeight + (sliders > 0 ? sliders * m_rowHeight + cardPadding : 4);
}

// As wide as the card's longest label, while that leaves its slider some travel.
int InputList::labelWidthOf(int card) const {
    const InputCard &own = m_cards[card];
    int widest = scaled(*this, 30);
    for (int slider = own.sliders - 1; slider >= 0; slider -= 1 + own.sliders / 40)
        widest = std::max(
            widest,
            fontMetrics().horizontalAdvance(
                axisLabel(m_document.scene(), own.sliderAxis(), own.region.head, slider).left(60)));
    return std::min(widest + 2,
                    std::max(viewport()->width() - scaled(*this, 180), scaled(*this, 58)));
}

QRect InputList::rectOf(RowKey key) const {
    const auto [card, slider] = key;
    const int top = m_tops[card] - verticalScrollBar()->value();
    const int width =
        viewport()->width() - margin - (verticalScrollBar()->maximum() > 0 ? 0 : margin);
    return slider < 0
               ? QRect(margin, top, width, m_headerHeight)
               : QRect(margin, top + m_headerHeight + slider * m_rowHeight, width, m_rowHeight);
}

InputRow *InputList::makeRow(RowKey key) {
    const InputCard &card = m_cards[key.first];
    if (card.sliders == 0)
        return new AddRow(m_document, m_view, card, viewport());
    if (key.second >= 0)
        return new SliderRow(m_document, m_view, card, key.second, viewport());
    auto *header = new CardHeader(m_document, m_view, card, viewport());
    connect(header, &CardHeader::foldClicked, this, [this, key, region = card.region] {
        unfold(m_unfolded == region ? std::nullopt : std::optional(region));
        scrollTo(rectOf(key)); // Another card may have folded above it.
    });
    return header;
}

void InputList::placeRows() {
    if (!isVisible())
        return;
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setMaximum(std::max(0, m_tops.back() - viewport()->height()));
    // A row beyond each edge gives Tab somewhere to go.
    const int top = verticalScrollBar()->value() - 2 * m_headerHeight;
    const int bottom = top + viewport()->height() + 4 * m_headerHeight;
    std::map<RowKey, InputRow *> wanted;
    bool made = false;
    const auto firstCard =
        std::upper_bound(m_tops.begin() + 1, m_tops.end(), top) - m_tops.begin() - 1;
    for (int card = int(firstCard); card < m_cards.size() && m_tops[card] < bottom; ++card) {
        const int slidersTop = m_tops[card] + m_headerHeight;
        const int end = std::min(slidersOn(card), (bottom - slidersTop) / m_rowHeight + 1);
        for (int slider = std::max(-1, (top - slidersTop) / m_rowHeight - 1); slider < end;
             ++slider) {
            const RowKey key(card, slider);
            made = made || !m_rows.contains(key);
            wanted[key] = m_rows.contains(key) ? m_rows.extract(key).mapped() : makeRow(key);
        }
    }
    for (const auto &[key, row] : std::exchange(m_rows, std::move(wanted))) {
        if (row->isAncestorOf(QApplication::focusWidget()) && key.second < slidersOn(key.first)) {
            m_rows[key] = row;
        } else {
            row->hide();
            row->deleteLater();
        }
    }
    refreshRows();
    QWidget *previous = nullptr;
    int measured = -1, labelWidth = 0;
    for (const auto &[key, row] : m_rows) {
        if (key.second >= 0 && std::exchange(measured, key.first) != key.first)
            labelWidth = labelWidthOf(key.first);
        row->arrange(labelWidth, slidersOn(key.first) > 0);
        row->setGeometry(rectOf(key));
        row->show();
        for (QWidget *control :
             made ? row->findChildren<QWidget *>(Qt::FindDirectChildrenOnly) : QWidgetList())
            if (control->focusPolicy() & Qt::TabFocus) {
                if (previous)
                    setTabOrder(previous, control);
                previous = control;
            }
    }
}

// A stage's sliders agree, except in a model's layer. A range lasts through a drag.
Interval InputList::rangeOf(const Cell &cell) {
    if (m_document.challenge())
        return m_document.challenge()->range();
    const Cell sharers = m_document.scene().model ? cell : Cell(cell.stage, 0);
    const auto [range, isNew] = m_ranges.try_emplace({sharers.stage, sharers.row, sharers.column});
    if (isNew) { // The origin's range keeps the travel from shrinking under the user's hand.
        const Interval now = sliderRangeOf(m_document.scene(), cell);
        const Interval start = sliderRangeOf(m_document.origin(), cell);
        range->second = {std::min(now.low, start.low), std::max(now.high, start.high)};
    }
    return range->second;
}

void InputList::refreshRows() {
    for (const auto &[key, row] : m_rows) {
        row->refresh(key.second >= 0 ? rangeOf(m_cards[key.first].cell(key.second)) : Interval{});
    }
}

void InputList::scrollTo(const QRect &rect) {
    QScrollBar *bar = verticalScrollBar();
    bar->setValue(
        bar->value() +
        std::min(rect.top() - margin, std::max(0, rect.bottom() + margin - viewport()->height())));
}

void InputList::paintEvent(QPaintEvent *event) {
    const Theme &theme = currentTheme();
    QPainter painter(viewport());
    if (m_cards.isEmpty() && m_document.challenge()) {
        painter.setPen(QColor(theme.muted));
        painter.drawText(viewport()->rect().adjusted(12, 12, -12, 0), Qt::TextWordWrap,
                         tr("Nothing moves in this challenge. Work the number out, and type it "
                            "as your count."));
    }
    for (int card = m_rows.empty() ? 0 : m_rows.begin()->first.first; card < m_cards.size();
         ++card) {
        QRect rect = rectOf({card, -1});
        if (rect.top() > viewport()->height())
            break;
        rect.setHeight(heightOf(card));
        rect &= viewport()->rect().adjusted(0, -20, 0, 20);
        if (m_cards[card].sliders == 0 || rect.isEmpty())
            continue;
        // A drag repaints the inside of one card, which needs no antialiased outline.
        if (rect.adjusted(2, 4, -2, -4).contains(event->rect())) {
            painter.fillRect(rect, QColor(theme.background));
            continue;
        }
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QColor(theme.rule));
        painter.setBrush(QColor(theme.background));
        painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), 9, 9);
    }
}

void InputList::resizeEvent(QResizeEvent *) {
    placeRows();
}

void InputList::showEvent(QShowEvent *) {
    placeRows();
}

void InputList::changeEvent(QEvent *event) {
    QAbstractScrollArea::changeEvent(event);
    if ((event->type() == QEvent::FontChange || event->type() == QEvent::StyleChange) &&
        m_head >= 0)
        unfold(m_unfolded);
}

void InputList::scrollContentsBy(int, int) {
    placeRows();
    viewport()->update();
}

bool InputList::focusNextPrevChild(bool next) {
    const bool moved = QAbstractScrollArea::focusNextPrevChild(next);
    if (QWidget *focus = QApplication::focusWidget(); viewport()->isAncestorOf(focus))
        scrollTo(focus->parentWidget()->geometry());
    return moved;
}

} // namespace attention
