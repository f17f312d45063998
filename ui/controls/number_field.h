#pragma once

#include <QLineEdit>

#include <optional>

namespace attention {

/// A typed number. Showing a rounded value never writes it back: only typing does.
class NumberField : public QLineEdit {
    Q_OBJECT
public:
    explicit NumberField(QWidget *parent = nullptr);

    void showValue(double value);
    /// Leaving the field then drops what was typed.
    void requireEnter() { m_needsEnter = true; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

Q_SIGNALS:
    void entered(double value);
    void refused(const QString &message);
    /// After Enter, Escape or leaving the field.
    void finished();

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    void finish(bool keep);
    void showText();

    std::optional<double> m_value;
    bool m_needsEnter = false;
};

} // namespace attention
