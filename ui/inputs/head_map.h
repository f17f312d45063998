#pragma once

#include "core/base/matrix.h"

#include <QWidget>

namespace attention {

/// Layers down and heads across, each coloured by its score. A click or an arrow key chooses one.
class HeadMap : public QWidget {
    Q_OBJECT
public:
    struct Content {
        int firstLayer = 0, layers = 1;
        QList<int> keyOwners; ///< for each head
        QStringList names;    ///< of the heads: a saved layer may have only some of its model's
        Matrix scores;        ///< layers × heads; or empty while they are unknown
        QPoint chosen;        ///< head, layer
        bool choosesLayer = false; ///< all heads of that layer are on show
        QList<QPoint> off;

        int heads() const { return int(keyOwners.size()); }
        std::optional<double> scoreOf(QPoint place) const;
        bool operator==(const Content &) const = default;
    };

    explicit HeadMap(QWidget *parent = nullptr);

    const Content &content() const { return m_content; }
    void showContent(const Content &content);
    /// Places are (head, layer), from 0.
    QRectF rectOf(QPoint place) const;
    /// "Layer 22, head 8: 45%".
    QString describe(QPoint place) const;

Q_SIGNALS:
    void chosen(QPoint place);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QPointF corner() const;
    QSizeF cellSize() const;
    std::optional<QPoint> placeAt(QPointF point) const;
    void fitHeight();
    void paintNumbers(QPainter &painter) const;

    Content m_content;
};

} // namespace attention
