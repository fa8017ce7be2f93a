#include "ui/tiles/tile_canvas.h"

#include "ui/theme/look.h"
#include "ui/widgets/announcer.h"

#include <QApplication>
#include <QMouseEvent>

namespace wordring {
namespace {

constexpr int quickMilliseconds = 150;
constexpr int showyMilliseconds = 480;
constexpr double showyArc = 0.45;

} // namespace

TileCanvas::TileCanvas(QWidget* parent) : QWidget(parent)
{
    setMouseTracking(true);
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    connect(&m_animation, &QVariantAnimation::valueChanged, this,
            [this](const QVariant& progress) { showProgress(progress.toDouble()); });
}

QList<TileButton*> TileCanvas::tiles() const
{
    QList<TileButton*> buttons;
    for (const auto& [key, tile] : m_tiles)
        buttons.append(tile);
    std::ranges::sort(buttons, {}, [](TileButton* tile) { return std::pair(tile->target().y(), tile->target().x()); });
    return buttons;
}

bool TileCanvas::tileDragged(TileKey /*key*/, const QPointF& /*centre*/)
{
    return false;
}

void TileCanvas::rearrange(Motion motion)
{
    m_animation.stop();
    m_motion = look().animations && isVisible() ? motion : Motion::None;
    const bool showy = m_motion == Motion::Showy;
    {
        const QSignalBlocker quiet(m_animation);
        m_animation.setDuration(showy ? showyMilliseconds : quickMilliseconds);
        m_animation.setEasingCurve(showy ? QEasingCurve::InOutCubic : QEasingCurve::OutCubic);
    }

    TileArrangement arrangement = arrange();
    std::map<TileKey, TileButton*> before = std::exchange(m_tiles, {});
    for (const PlacedTile& placed : arrangement.tiles) {
        const auto known = before.extract(placed.key);
        TileButton* tile = m_tiles[placed.key] = known ? known.mapped() : makeTile(placed);
        tile->aimAt(placed.box, placed.face, 1, showy);
        tile->setEnabled(placed.clickable);
        updateAccessibleName(tile, placed.name);
    }
    for (const auto& [key, tile] : before) {
        tile->setEnabled(false);
        m_leaving.push_back(tile);
    }
    for (TileButton* tile : m_leaving) {
        const double drop = showy ? tile->height() * 0.8 : 0;
        tile->aimAt(QRectF(tile->geometry()).translated(0, drop), tile->face(), 0, false);
    }
    m_backdrop = std::move(arrangement.backdrop);
    update();

    if (m_motion == Motion::None)
        return showProgress(1);
    m_animation.start();
    // A quick move starts one frame in, so that the very next paint answers the key or click.
    m_animation.setCurrentTime(showy ? 0 : 16);
}

void TileCanvas::forgetTiles()
{
    for (const auto& [key, tile] : std::exchange(m_tiles, {})) {
        tile->hide();
        m_leaving.push_back(tile);
    }
    m_pressed.reset();
    m_dragging = false;
}

void TileCanvas::renameTile(TileKey from, TileKey to)
{
    if (m_tiles.contains(from) && !m_tiles.contains(to))
        m_tiles[to] = m_tiles.extract(from).mapped();
}

bool TileCanvas::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::Resize:
    case QEvent::LanguageChange:
        rearrange(Motion::None);
        break;
    case QEvent::FocusIn:
    case QEvent::FocusOut:
        m_backdrop = arrange().backdrop;
        update();
        break;
    case QEvent::Leave:
        hover(std::nullopt);
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

void TileCanvas::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    for (const PlacedTile& slot : m_backdrop) {
        if (event->region().intersects(slot.box.toAlignedRect()))
            paintTile(painter, slot.box, slot.face);
    }
}

void TileCanvas::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_pressed = keyAt(event->position());
    m_pressPoint = event->position();
}

void TileCanvas::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_pressed || !m_tiles.contains(*m_pressed))
        return hover(keyAt(event->position()));
    TileButton* tile = m_tiles.at(*m_pressed);
    // A hurried click slides a little, and must still count as a click.
    const double threshold = std::max<double>(QApplication::startDragDistance(), tile->width() / 4.0);
    if (!m_dragging && (event->position() - m_pressPoint).manhattanLength() < threshold)
        return;
    m_dragging = tileDragged(*m_pressed, event->position());
    if (!m_dragging)
        return;
    QRectF box = tile->target();
    box.moveCenter(event->position());
    box.moveTo(std::max(0.0, std::min(box.x(), width() - box.width())),
               std::max(0.0, std::min(box.y(), height() - box.height())));
    tile->raise();
    tile->placeAt(box, 1);
}

void TileCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const std::optional<TileKey> pressed = std::exchange(m_pressed, std::nullopt);
    if (std::exchange(m_dragging, false))
        rearrange(Motion::Quick);
    else if (pressed && m_tiles.contains(*pressed) && rect().contains(event->position().toPoint()))
        tileClicked(*pressed);
    hover(keyAt(event->position()));
}

TileButton* TileCanvas::makeTile(const PlacedTile& placed)
{
    auto* tile = new TileButton(this);
    tile->aimAt(placed.box, placed.face, 1, false);
    tile->placeAt(placed.box.translated(0, -placed.box.height() / 6), m_motion == Motion::Showy ? 0 : 0.6);
    connect(tile, &TileButton::clicked, this, [this, tile] {
        const auto found = std::ranges::find_if(m_tiles, [tile](const auto& each) { return each.second == tile; });
        if (found != m_tiles.end())
            tileClicked(TileKey(found->first));
    });
    tile->show();
    return tile;
}

std::optional<TileKey> TileCanvas::keyAt(const QPointF& point) const
{
    for (const auto& [key, tile] : m_tiles) {
        if (tile->isEnabled() && tile->target().contains(point))
            return key;
    }
    return std::nullopt;
}

void TileCanvas::hover(std::optional<TileKey> key)
{
    for (const auto& [each, tile] : m_tiles)
        tile->setHovered(each == key);
    setCursor(key ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void TileCanvas::showProgress(double progress)
{
    for (const auto& [key, tile] : m_tiles) {
        if (!m_dragging || key != m_pressed)
            tile->setProgress(progress, m_motion == Motion::Showy ? showyArc : 0);
    }
    for (TileButton* tile : m_leaving)
        tile->setProgress(progress, 0);
    if (progress < 1)
        return;
    for (TileButton* tile : std::exchange(m_leaving, {})) {
        tile->hide();
        tile->deleteLater();
    }
}

} // namespace wordring
