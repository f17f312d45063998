#pragma once

#include "ui/canvas/canvas.h"

#include <QAccessibleWidget>

namespace attention {

/// A canvas to a screen reader: a table for each heatmap, then the other text, then the selection's
/// arithmetic. It does nothing until a reader asks, and makes only the parts that are asked for.
class AccessibleFigure : public QAccessibleWidget {
public:
    /// A heatmap or a text; in a heatmap, −1 is the row or column of headers.
    struct Place {
        static constexpr int whole = -2;
        int child = 0;
        int row = whole;
        int column = whole;

        auto operator<=>(const Place &) const = default;
    };
    struct Passage {
        QString text;
        QRectF rect;
    };
    /// The last picture. Parts read this, so none is deleted in the middle of a reader's call.
    struct Content {
        Frame frame;
        std::vector<Grid> grids;
        std::vector<Passage> passages;
    };

    /// Makes Qt use this class for every canvas.
    static void install();

    explicit AccessibleFigure(Canvas *canvas);
    ~AccessibleFigure() override;

    Canvas &canvas() const { return *static_cast<Canvas *>(widget()); }
    const Content &content() const;
    QAccessibleInterface *part(Place place) const;
    bool holds(Place place) const { return m_parts.contains(place); }
    /// The selected cell; on a chart, its arithmetic.
    std::optional<Place> selectedPlace() const;
    /// On the screen.
    QRect globalRect(const QRectF &inPicture) const;

    int childCount() const override;
    QAccessibleInterface *child(int index) const override;
    int indexOfChild(const QAccessibleInterface *child) const override;
    QAccessibleInterface *focusChild() const override;

private:
    int ownChildCount() const;
    void followPicture();
    void announceSelection();
    void dropParts(const std::optional<Place> &spared);

    mutable std::optional<Content> m_content;
    mutable std::map<Place, QAccessible::Id> m_parts;
    std::optional<Place> m_announced;
    QString m_announcedText;
    QObject m_connections;
};

/// The cell's title, its arithmetic and the note on it, as one plain text.
QString spokenArithmetic(const Frame &frame, const Cell &cell);

/// The interface for one place of the figure.
QAccessibleInterface *makeAccessiblePart(AccessibleFigure &figure, AccessibleFigure::Place place);

} // namespace attention
