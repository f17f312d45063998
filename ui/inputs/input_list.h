#pragma once

#include "ui/inputs/input_rows.h"

#include <QAbstractScrollArea>

#include <map>

namespace attention {

/// A scrolling list of cards. Only the rows in view exist as widgets, so its cost does not grow
/// with the scene.
class InputList : public QAbstractScrollArea {
    Q_OBJECT
public:
    using Cards = QList<InputCard> (*)(const Scene &, int head);

    InputList(Document &document, ViewState &view, Cards cards, QWidget *parent = nullptr);

    /// Scrolls to the cell's slider, and unfolds its card if need be. False if this list has none.
    bool reveal(const Cell &cell);
    bool isEmpty() const { return m_cards.isEmpty(); }

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void changeEvent(QEvent *event) override;
    void scrollContentsBy(int dx, int dy) override;
    bool focusNextPrevChild(bool next) override;

private:
    /// A card, and a slider in it or −1 for its header or buttons.
    using RowKey = std::pair<int, int>;

    void followScene();
    /// In a challenge, those of the inputs that may move.
    QList<InputCard> cardsFor(int head) const;
    void replaceCards(int head);
    void stackCards();
    void unfold(std::optional<Cell> region);
    void placeRows();
    Interval rangeOf(const Cell &cell);
    void refreshRows();
    void scrollTo(const QRect &rect);
    QRect rectOf(RowKey key) const;
    int slidersOn(int card) const;
    int heightOf(int card) const;
    int labelWidthOf(int card) const;
    InputRow *makeRow(RowKey key);

    Document &m_document;
    ViewState &m_view;
    Cards m_makeCards;
    QList<InputCard> m_cards;
    std::vector<int> m_tops; ///< of each card, then the end of the last
    std::map<RowKey, InputRow *> m_rows;
    std::map<std::tuple<Stage, int, int>, Interval> m_ranges; ///< by stage, row and column
    std::optional<Cell> m_unfolded; ///< the one long card that shows its sliders
    int m_rowHeight = 1, m_headerHeight = 1;
    View m_followed; ///< as the rows last saw it
    int m_head = -1;
};

} // namespace attention
