#pragma once

#include "ui/tiles/tile_painter.h"

#include <QAbstractButton>

namespace wordring {

/// One tile of a TileCanvas. It is a button so that assistive tools can name and press it; the canvas takes the mouse.
class TileButton : public QAbstractButton {
    Q_OBJECT

public:
    explicit TileButton(QWidget* parent);

    /// Starts a move from wherever the tile is now. With `turnOver`, a changed letter shows half-way through.
    void aimAt(const QRectF& target, const TileFace& face, double opacity, bool turnOver);
    /// `arc` bends the path, in tile heights, so that tiles that swap places pass each other.
    void setProgress(double progress, double arc);
    void placeAt(const QRectF& box, double opacity);
    void setHovered(bool hovered);

    const QRectF& target() const { return m_target; }
    const TileFace& face() const { return m_face; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    TileFace m_face;
    QString m_textBefore;
    QRectF m_box;
    QRectF m_origin;
    QRectF m_target;
    double m_opacity = 1;
    double m_originOpacity = 1;
    double m_targetOpacity = 1;
    double m_progress = 1;
    bool m_hovered = false;
};

} // namespace wordring
