#pragma once

#include <QPlainTextEdit>

namespace attention {

class PictureRow;

/// A field for some of a step's words. It shows whole lines. On a card, a picture that is pasted or
/// dropped among the words goes to `picture`.
class WordsField : public QPlainTextEdit {
    Q_OBJECT
public:
    /// A field of one line has no scroll bar, and grows instead.
    WordsField(PictureRow &picture, int lines);

    /// In braces, at the cursor.
    void insertPlaceholder(const QString &placeholder);
    /// Dollars around the selected text, or else around a letter that the next key replaces.
    void insertFormula();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool event(QEvent *event) override;
    bool canInsertFromMimeData(const QMimeData *data) const override;
    void insertFromMimeData(const QMimeData *data) override;

private:
    int lineHeight() const;
    bool isPicture(const QMimeData *data) const;
    QChar beforeCursor() const;

    PictureRow &m_picture;
    int m_lines;
};

} // namespace attention
