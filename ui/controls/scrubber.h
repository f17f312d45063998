#pragma once

#include <QSlider>

namespace attention {

/// The track of a motion or of a run. A press anywhere on it goes there.
class Scrubber : public QSlider {
public:
    /// The track has a gap after every `piece` values; with 0 it is whole.
    explicit Scrubber(int piece = 0);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    double radius() const;
    double placeOf(int value) const;

    int m_piece;
};

} // namespace attention
