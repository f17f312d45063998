#pragma once

#include "ui/state/document.h"

#include <QWidget>

class QFormLayout;

namespace attention {

/// A column of labelled controls. Each row says how to read its value and how to change it, and
/// keeps nothing itself.
class OptionForm : public QWidget {
    Q_OBJECT
public:
    using Condition = std::function<bool()>;
    using Press = std::function<void()>;

    struct Count {
        int value, lowest, highest;

        bool operator==(const Count &) const = default;
    };

    explicit OptionForm(Document &document);

    /// Sets every control from the state.
    void refresh();

    /// The rows that `add` adds are shown, and read, only while the condition holds.
    void addWhile(const Condition &condition, const std::function<void()> &add);

    void addSection(const QString &title);
    void addSwitch(const QString &text, const Condition &isOn,
                   const std::function<void(bool)> &turn);
    /// `lowestName` is shown in place of the lowest number.
    void addCount(const QString &label, const std::function<Count()> &get,
                  const std::function<void(int)> &set, const QString &lowestName = {});
    /// For a number of any size, shown exactly.
    void addNumber(const QString &label, const std::function<double()> &get,
                   const std::function<void(double)> &set);
    void addChoice(const QString &label, const std::function<QStringList()> &names,
                   const std::function<int()> &get, const std::function<void(int)> &set);
    void addButtons(const QString &label, const QList<std::pair<QString, Press>> &buttons);
    /// Across the whole form. Of several, the second takes the spare width.
    void addWidgets(const QWidgetList &widgets, const std::function<void()> &read = {});

private:
    struct Row {
        QList<Condition> conditions;
        std::function<void()> read;
        bool isShown = true;
    };

    template <class Value>
    auto thenRefresh(const std::function<void(Value)> &change);

    Document &m_document;
    QFormLayout *m_layout;
    std::vector<Row> m_rows; ///< one for each row of the layout
    QList<Condition> m_conditions;
};

} // namespace attention
