#pragma once

#include "ui/render/paint/picture.h"
#include "ui/state/view_state.h"

#include <QFrame>
#include <QPointer>
#include <QTimer>

class QCheckBox;
class QLabel;
class QPlainTextEdit;

namespace attention {

/// A widget that shows phrases of a scene, which can then be edited where they stand.
class PhraseHost {
public:
    PhraseHost(QWidget &widget, Document &document, ViewState &view)
        : m_widget(widget), m_document(document), m_view(view) {}
    virtual ~PhraseHost() = default;

    /// The host that the widget is, or is inside; null if there is none.
    static PhraseHost *of(QWidget &widget);

    QWidget &asWidget() const { return m_widget; }
    Document &document() const { return m_document; }
    ViewState &view() const { return m_view; }
    /// Those on show, in the widget's coordinates.
    virtual QList<PhrasePlace> phrasePlaces() = 0;
    /// Brings the names of an input's row and column into view.
    virtual void revealNames(const Cell &input) = 0;
    /// Opens the window's editor on the phrase, at the place of it that is nearest to `point`.
    void editPhrase(const Phrase &phrase, QPointF point = {});

    /// The document that a new wording goes to, and what the phrase is there.
    using Owner = std::pair<Document *, Phrase>;
    Owner ownerOf(const Phrase &phrase) const {
        return m_findOwner ? m_findOwner(phrase) : Owner(&m_document, phrase);
    }
    /// For a host that shows a step, whose words may be another scene's.
    void findOwnersBy(const std::function<Owner(const Phrase &)> &find) { m_findOwner = find; }

protected:
    QWidget &m_widget;
    Document &m_document;
    ViewState &m_view;

private:
    std::function<Owner(const Phrase &)> m_findOwner;
};

/// A field that lies over a text. Enter or a click elsewhere keeps what was typed, Tab keeps it and
/// goes on to the next phrase, and Escape drops it. A refusal leaves it open, and says why.
class PhraseEditor : public QFrame {
    Q_OBJECT
public:
    PhraseEditor(PhraseHost &host, const Phrase &phrase, QPointF point);

    /// Keeps what was typed and closes. False if it was refused.
    bool accept();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void layOut();
    void open(const Phrase &phrase);
    void place();
    bool commit();
    void moveOn(int steps);
    void dismiss();
    bool takeFieldEvent(QEvent &event);

    PhraseHost &m_host;
    Phrase m_first, m_phrase;
    QRectF m_anchor; ///< where the text is, or last was, in the host
    QPlainTextEdit *m_field;
    QCheckBox *m_keep;
    QLabel *m_refusal, *m_title;
    QPointer<QWidget> m_lastFocus;
    QTimer m_placing;
    bool m_committing = false;
};

} // namespace attention
