#pragma once

#include "ui/inputs/input_cards.h"
#include "ui/render/paint/picture.h"
#include "ui/state/view_state.h"

#include <QWidget>

class QToolButton;

namespace attention {

class NumberField;
class ValueSlider;

/// One line of a card. It keeps no copy of the scene, and reads it again on `refresh`.
class InputRow : public QWidget {
    Q_OBJECT
public:
    InputRow(Document &document, ViewState &view, InputCard card, QWidget *parent);

    /// `range` is the travel of the stage's sliders.
    virtual void refresh(Interval range) = 0;
    /// What the list decides for all of a card's rows.
    virtual void arrange(int /*labelWidth*/, bool /*unfolded*/) {}

    /// The name that it shows, and where.
    virtual std::optional<PhrasePlace> name() const { return std::nullopt; }

protected:
    QRgb colour() const;
    std::optional<PhrasePlace> nameIn(const QRect &rect, Axis axis, int index) const;
    /// Adds what can be done to the entry that it names.
    void addNameActions(QMenu &menu);
    void editName();

    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

    Document &m_document;
    ViewState &m_view;
    InputCard m_card;
};

/// The card's name and strongest features, with a menu to reset, rename, move or remove it.
class CardHeader : public InputRow {
    Q_OBJECT
public:
    CardHeader(Document &document, ViewState &view, const InputCard &card, QWidget *parent);
    void refresh(Interval range) override;
    void arrange(int labelWidth, bool unfolded) override;
    std::optional<PhrasePlace> name() const override;

Q_SIGNALS:
    void foldClicked();

protected:
    void paintEvent(QPaintEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    void showMenu(QPoint at);
    QRect badgeRect() const;
    QRect textRect() const;

    QString m_name, m_detail;
    QToolButton *m_fold = nullptr; ///< on a long card
    QToolButton *m_more;
};

/// A label, a slider and a typed value, and a reset button once the value has changed.
class SliderRow : public InputRow {
    Q_OBJECT
public:
    SliderRow(Document &document, ViewState &view, const InputCard &card, int slider,
              QWidget *parent);
    void refresh(Interval range) override;
    void arrange(int labelWidth, bool unfolded) override;
    std::optional<PhrasePlace> name() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    Cell m_cell;
    int m_index;
    QString m_label;
    int m_labelWidth = 0;
    bool m_selected = false;
    ValueSlider *m_slider;
    NumberField *m_field;
    QToolButton *m_reset;
};

/// "+ Add person" and the like.
class AddRow : public InputRow {
    Q_OBJECT
public:
    AddRow(Document &document, ViewState &view, const InputCard &card, QWidget *parent);
    void refresh(Interval range) override;

private:
    QList<QToolButton *> m_buttons;
};

} // namespace attention
