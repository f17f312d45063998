#include "ui/lessons/words_field.h"

#include "ui/lessons/form_parts.h"
#include "ui/lessons/picture_row.h"

#include <QMimeData>

namespace attention {
namespace {

constexpr int edges = 8; // The frame, the margins, and 2 that Qt wants below a line.

} // namespace

WordsField::WordsField(PictureRow &picture, int lines) : m_picture(picture), m_lines(lines) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    document()->setDocumentMargin(0);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    if (lines == 1)
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &QWidget::updateGeometry);
}

// The field's name stands for the language that is typed in it.
int WordsField::lineHeight() const {
    return lineHeightOf(accessibleName(), font());
}

QSize WordsField::sizeHint() const {
    const int lines = m_lines > 1 ? m_lines : std::clamp(document()->lineCount(), 1, 3);
    return {0, lines * lineHeight() + edges};
}

// The margin at the foot takes what is left of a line, so that none is cut through.
bool WordsField::event(QEvent *event) {
    if (event->type() == QEvent::Resize)
        setViewportMargins(3, 3, 2, 1 + std::max(0, height() - edges) % lineHeight());
    return QPlainTextEdit::event(event);
}

// An office program offers copied words as a picture too.
bool WordsField::isPicture(const QMimeData *data) const {
    return m_picture.isVisible() && PictureRow::holdsPicture(data) &&
           (data->hasUrls() || data->text().isEmpty());
}

bool WordsField::canInsertFromMimeData(const QMimeData *data) const {
    return isPicture(data) || QPlainTextEdit::canInsertFromMimeData(data);
}

void WordsField::insertFromMimeData(const QMimeData *data) {
    if (isPicture(data))
        m_picture.take(data);
    else
        QPlainTextEdit::insertFromMimeData(data);
}

QChar WordsField::beforeCursor() const {
    return document()->characterAt(textCursor().selectionStart() - 1);
}

void WordsField::insertPlaceholder(const QString &placeholder) {
    // In a formula, a brace that touches one of these would be LaTeX's.
    const QChar before = beforeCursor();
    const bool touches = before.isLetterOrNumber() || QStringView(u"^_]}").contains(before);
    insertPlainText((touches ? " {" : "{") + placeholder + '}');
    ensureCursorVisible();
}

void WordsField::insertFormula() {
    QTextCursor cursor = textCursor();
    const QString selected = cursor.selectedText().trimmed();
    const QString formula = selected.isEmpty() ? "x" : selected;
    cursor.insertText((beforeCursor().isLetterOrNumber() ? " $" : "$") + formula + '$');
    const int end = cursor.position() - 1;
    cursor.setPosition(end - int(formula.size()));
    cursor.setPosition(end, QTextCursor::KeepAnchor);
    setTextCursor(cursor);
}

} // namespace attention
