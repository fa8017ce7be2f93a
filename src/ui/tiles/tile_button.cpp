#include "ui/tiles/tile_button.h"

#include <cmath>
#include <numbers>

namespace wordring {

TileButton::TileButton(QWidget* parent) : QAbstractButton(parent)
{
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void TileButton::aimAt(const QRectF& target, const TileFace& face, double opacity, bool turnOver)
{
    m_textBefore = turnOver && m_face.text != face.text ? m_face.text : QString();
    m_origin = m_box;
    m_originOpacity = m_opacity;
    m_target = target;
    m_targetOpacity = opacity;
    if (std::exchange(m_face, face) != face)
        update();
}

void TileButton::setProgress(double progress, double arc)
{
    m_progress = progress;
    const QPointF travel = m_target.topLeft() - m_origin.topLeft();
    QRectF box(m_origin.topLeft() + travel * progress,
               m_origin.size() + (m_target.size() - m_origin.size()) * progress);
    const double bend = std::clamp(travel.x() / (3 * box.width()), -1.0, 1.0);
    box.translate(0, -bend * arc * box.height() * std::sin(progress * std::numbers::pi));
    placeAt(box, std::lerp(m_originOpacity, m_targetOpacity, progress));
    if (!m_textBefore.isEmpty())
        update();
}

void TileButton::placeAt(const QRectF& box, double opacity)
{
    if (box == m_box && opacity == m_opacity)
        return;
    m_box = box;
    m_opacity = opacity;
    setGeometry(QRect(box.topLeft().toPoint(), box.size().toSize()));
    update();
}

void TileButton::setHovered(bool hovered)
{
    if (std::exchange(m_hovered, hovered) != hovered)
        update();
}

void TileButton::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setOpacity(m_opacity);
    TileFace shown = m_face;
    if (!m_textBefore.isEmpty() && m_progress < 1) {
        const double squeeze = std::max(0.05, std::abs(1 - 2 * m_progress));
        painter.translate(width() * (1 - squeeze) / 2, 0);
        painter.scale(squeeze, 1);
        if (m_progress < 0.5)
            shown.text = m_textBefore;
    }
    paintTile(painter, rect(), shown, m_hovered);
}

} // namespace wordring
