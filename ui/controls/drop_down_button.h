#pragma once

#include <QToolButton>

namespace attention {

/// A button that shows a name, shortened if need be, and a mark that says it opens a choice.
class DropDownButton : public QToolButton {
    Q_OBJECT
public:
    DropDownButton(const QString &accessibleName, int widestText, QWidget *parent = nullptr);

    void showName(const QString &name);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int m_widestText;
    QString m_name;
};

} // namespace attention
