#include "ui/canvas/phrase_editor.h"

#include "core/base/error.h"
#include "core/scene/rearrange.h"
#include "ui/canvas/phrase_places.h"
#include "ui/controls/appearance.h"
#include "ui/controls/metrics.h"
#include "ui/platform/keys.h"
#include "ui/platform/messages.h"
#include "ui/platform/small_screens.h"
#include "ui/render/draw/labels.h"

#include <QAccessible>
#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QKeyEvent>
#include <QLabel>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QToolButton>

namespace attention {
namespace {

constexpr int margin = 6, textMargin = 4, mostLines = 8;

} // namespace

PhraseHost *PhraseHost::of(QWidget &widget) {
    for (QWidget *outer = &widget; outer; outer = outer->parentWidget())
        if (auto *host = dynamic_cast<PhraseHost *>(outer))
            return host;
    return nullptr;
}

void PhraseHost::editPhrase(const Phrase &phrase, QPointF point) {
    for (PhraseEditor *open : m_widget.window()->findChildren<PhraseEditor *>())
        if (!open->accept()) {
            open->setFocus();
            return;
        }
    if (hasPhrase(m_document.scene(), phrase))
        new PhraseEditor(*this, phrase, point);
}

PhraseEditor::PhraseEditor(PhraseHost &host, const Phrase &phrase, QPointF point)
    : QFrame(host.asWidget().window()), m_host(host), m_first(phrase), m_anchor(point, point),
      m_field(new QPlainTextEdit), m_keep(new QCheckBox(tr("&Keep the meanings"))),
      m_refusal(plainLabel("warning")), m_title(plainLabel("quiet")),
      m_lastFocus(window()->focusWidget()) {
    layOut();
    m_placing.setSingleShot(true);
    connect(&m_placing, &QTimer::timeout, this, &PhraseEditor::place);
    connect(m_field, &QPlainTextEdit::textChanged, &m_placing, qOverload<>(&QTimer::start));
    connect(&host.asWidget(), &QObject::destroyed, this, [this] { delete this; });
    // After another edit the phrase may be another entry's.
    host.document().onChange(ScenePart::Structure, this, [this] {
        if (!m_committing)
            dismiss();
    });
    qApp->installEventFilter(this);
    open(phrase);
}

void PhraseEditor::layOut() {
    setProperty("kind", "editor");
    setAttribute(Qt::WA_NoMousePropagation);
    setFocusProxy(m_field);
    m_field->setObjectName("phrase");
    m_field->document()->setDocumentMargin(textMargin);
    m_field->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_field->viewport()->setProperty("takesDrags", true); // A finger selects.
    m_title->setWordWrap(false);
    m_keep->setFocusPolicy(Qt::NoFocus);
    m_refusal->setObjectName("phrase refusal");
    auto *foot = new QHBoxLayout;
    foot->setContentsMargins(textMargin, 0, 0, 0);
    foot->setSpacing(0);
    foot->addWidget(m_title, 1);
    const auto addButton = [&](const QString &text, Qt::Key key, const auto &press) {
        auto *button = new QToolButton;
        button->setText(usesFingers() ? text : text + " (" + keyName(key) + ')');
        button->setProperty("kind", "link");
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QToolButton::clicked, this, press);
        foot->addWidget(button);
    };
    addButton(tr("Next"), Qt::Key_Tab, [this] { moveOn(1); });
    addButton(tr("Cancel"), Qt::Key_Escape, [this] { dismiss(); });
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(margin, margin, margin, 2);
    column->setSpacing(3);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addWidget(m_field);
    column->addWidget(m_refusal);
    column->addWidget(m_keep);
    column->addLayout(foot);
}

void PhraseEditor::open(const Phrase &phrase) {
    const Scene &scene = m_host.document().scene();
    m_phrase = phrase;
    const QString title = phraseTitle(scene, phrase);
    m_title->setText(m_host.ownerOf(phrase).first == &m_host.document()
                         ? title
                         : tr("%1, in the whole scene").arg(title));
    m_field->setAccessibleName(m_title->text());
    m_field->setPlainText(phraseText(scene, phrase));
    m_field->document()->setModified(false);
    if (phrase.kind == Phrase::Prose)
        m_field->moveCursor(QTextCursor::End);
    else
        m_field->selectAll();
    QStringList meanings;
    for (const QString &label : meaningsAtStake(scene, phrase))
        meanings << labelTip(scene, label);
    m_keep->setChecked(false);
    m_keep->setToolTip(plainTip(meanings.join('\n')));
    m_keep->setVisible(!meanings.isEmpty());
    m_refusal->hide();
    place();
    show();
    raise();
    m_field->setFocus();
    QAccessibleEvent renamed(m_field, QAccessible::Focus);
    QAccessible::updateAccessibility(&renamed);
}

void PhraseEditor::place() {
    QWidget &host = m_host.asWidget();
    // A meaning that is still to be written goes where its name is.
    const Phrase name{Phrase::Name, m_phrase.axis, m_phrase.head, m_phrase.index};
    const QPointF from = m_anchor.center();
    std::pair nearest(2, 0.0);
    for (const PhrasePlace &each :
         host.isVisible() ? m_host.phrasePlaces() : QList<PhrasePlace>()) {
        const bool standsIn = m_phrase.kind == Phrase::Meaning && each.phrase == name;
        if (each.phrase != m_phrase && !standsIn)
            continue;
        const std::pair distance(int(standsIn || (each.inSentence && !each.rect.contains(from))),
                                 QLineF(from, each.rect.center()).length());
        if (distance < nearest) {
            nearest = distance;
            m_anchor = each.rect;
        }
    }
    const QRect room = parentWidget()->rect().adjusted(4, 4, -4, -4);
    const QRect text = m_anchor.center().isNull()
                           ? QRect(room.center().x(), scaled(*this, 140), 0, 0)
                           : m_anchor.toRect().translated(host.mapTo(window(), QPoint()));
    const bool isProse = m_phrase.kind == Phrase::Prose;
    layout()->invalidate();
    const int inset = margin + textMargin + 2;
    const int wide = std::min(room.width(), std::max({scaled(*this, 300), text.width() + 2 * inset,
                                                      layout()->totalMinimumSize().width() + 12}));
    const QFontMetrics metrics = m_field->fontMetrics();
    const int needed = metrics
                           .boundingRect(0, 0, wide - 2 * inset - 8, 0, Qt::TextWordWrap,
                                         m_field->toPlainText().left(2000) + ' ')
                           .height();
    m_field->setFixedHeight(std::min(needed, mostLines * metrics.lineSpacing()) + 2 * textMargin +
                            6);
    layout()->invalidate();
    QRect card(text.left() - (text.isNull() ? wide / 2 : inset),
               isProse ? text.top() - inset : text.center().y() - inset - metrics.height() / 2,
               wide,
               layout()->hasHeightForWidth() ? layout()->totalHeightForWidth(wide)
                                             : layout()->totalSizeHint().height());
    card.moveLeft(std::max(room.left(), std::min(card.left(), room.right() + 1 - wide)));
    card.moveTop(std::max(room.top(), std::min(card.top(), room.bottom() + 1 - card.height())));
    setGeometry(card);
}

bool PhraseEditor::commit() {
    QGuiApplication::inputMethod()->commit();
    if (!m_field->document()->isModified())
        return true;
    const PhraseHost::Owner owner = m_host.ownerOf(m_phrase);
    const Document::Change change = [&](Scene &scene) {
        reword(scene, owner.second, m_field->toPlainText(), m_keep->isChecked());
    };
    // Tried on a copy, so that the refusal is said here, beside the typing.
    Scene trial = owner.first->scene();
    if (const QString cause = failureOf([&] { change(trial); }); !cause.isEmpty()) {
        m_refusal->setText(tr("Not changed: %1").arg(cause));
        m_refusal->show();
        place();
        QAccessibleEvent alert(m_refusal, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
        return false;
    }
    const QScopedValueRollback committing(m_committing, true);
    return owner.first->restructure(m_phrase.kind == Phrase::Name ? tr("Rename") : tr("Reword"),
                                    change);
}

bool PhraseEditor::accept() {
    if (isEnabled() && !commit())
        return false;
    dismiss();
    return true;
}

// Through all names of the scene, wherever they are, and then the other texts on show.
void PhraseEditor::moveOn(int steps) {
    if (!commit() || !isEnabled())
        return;
    const Scene &scene = m_host.document().scene();
    const QList<PhrasePlace> places = m_host.phrasePlaces();
    const int head = m_host.view().view().head;
    QList<Phrase> order = namePhrases(scene, head);
    if (m_phrase.kind == Phrase::Name && !order.contains(m_phrase))
        order = namePhrases(scene, m_phrase.head);
    // Wherever it began, Tab leaves no name out, and it stays among the columns until they are
    // done.
    if (const auto first = std::ranges::find(order, m_first); steps > 0 && first != order.end()) {
        std::rotate(order.begin(), first, order.end());
        if (isPerHead(m_first.axis))
            std::stable_partition(order.begin(), order.end(),
                                  [](const Phrase &name) { return isPerHead(name.axis); });
    }
    for (const PhrasePlace &each : places)
        if (each.phrase.kind != Phrase::Name && !order.contains(each.phrase))
            order << each.phrase;
    const qsizetype now = order.indexOf(m_phrase);
    const Phrase next = order[now < 0 ? 0 : (now + steps + order.size()) % order.size()];
    const auto isHome = [&](const PhrasePlace &each) {
        return each.phrase == next && !each.inSentence;
    };
    QPointF from = m_anchor.center();
    if (next.kind == Phrase::Name && std::ranges::none_of(places, isHome))
        if (const std::optional<Cell> input = firstInputOf(
                scene, next.axis, isPerHead(next.axis) ? next.head : head, next.index)) {
            m_host.revealNames(*input);
            from = {1, 1}; // A new page is read from its top.
        }
    m_anchor = {from, from};
    open(next);
}

void PhraseEditor::dismiss() {
    qApp->removeEventFilter(this);
    m_placing.stop();
    if (m_field->hasFocus())
        (m_lastFocus && m_lastFocus->isVisible() ? *m_lastFocus : m_host.asWidget()).setFocus();
    hide();
    setEnabled(false);
    deleteLater();
}

bool PhraseEditor::takeFieldEvent(QEvent &event) {
    if (event.type() == QEvent::FocusOut) {
        // The user may be fetching a text from another window.
        const Qt::FocusReason reason = static_cast<QFocusEvent &>(event).reason();
        if (reason != Qt::PopupFocusReason && reason != Qt::ActiveWindowFocusReason)
            accept();
        return false;
    }
    if (event.type() != QEvent::KeyPress && event.type() != QEvent::ShortcutOverride)
        return false;
    const int key = static_cast<QKeyEvent &>(event).key();
    const bool isTab = key == Qt::Key_Tab || key == Qt::Key_Backtab;
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (!isTab && !isEnter && key != Qt::Key_Escape)
        return false;
    event.accept();
    if (event.type() == QEvent::ShortcutOverride)
        return true;
    const bool shifted = static_cast<QKeyEvent &>(event).modifiers() & Qt::ShiftModifier;
    if (isTab)
        moveOn(shifted || key == Qt::Key_Backtab ? -1 : 1);
    else if (isEnter)
        accept();
    else
        dismiss();
    return true;
}

bool PhraseEditor::eventFilter(QObject *watched, QEvent *event) {
    if (watched == m_field)
        return takeFieldEvent(*event);
    const auto *widget = qobject_cast<QWidget *>(watched);
    if (!widget || widget->window() != window() || isAncestorOf(widget))
        return false;
    if (event->type() == QEvent::MouseButtonPress && !accept()) {
        m_field->setFocus(); // The click would leave the refusal behind.
        return true;
    }
    if (event->type() == QEvent::Paint && m_host.asWidget().isAncestorOf(widget))
        m_placing.start();
    if (event->type() == QEvent::Hide && widget == &m_host.asWidget() && !event->spontaneous())
        accept();
    return false;
}

} // namespace attention
