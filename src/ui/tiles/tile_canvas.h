#pragma once

#include "ui/tiles/tile_button.h"

#include <QVariantAnimation>

#include <map>

namespace wordring {

/// A tile keeps its key from one arrangement to the next, which is how the canvas knows that it has moved.
enum class TileKey : int {};

struct PlacedTile {
    TileKey key{};
    QRectF box;
    TileFace face;
    /// What assistive tools call it.
    QString name;
    bool clickable = true;
};

struct TileArrangement {
    std::vector<PlacedTile> tiles;
    /// Slots and gaps, painted behind the tiles. Their keys and names aren't used.
    std::vector<PlacedTile> backdrop;
};

enum class Motion {
    None,
    Quick,
    /// Slow and arched, for a shuffle or a card.
    Showy,
};

/// Shows tiles and moves them between arrangements. Clicks go by where a tile will land, so no animation holds up
/// input.
class TileCanvas : public QWidget {
    Q_OBJECT

public:
    explicit TileCanvas(QWidget* parent = nullptr);

    /// In reading order, by where they land.
    QList<TileButton*> tiles() const;

protected:
    virtual TileArrangement arrange() const = 0;
    virtual void tileClicked(TileKey key) = 0;
    /// Called as a tile is pulled across the canvas; false if tiles can't be.
    virtual bool tileDragged(TileKey key, const QPointF& centre);

    void rearrange(Motion motion);
    /// The next arrangement starts afresh, with no tile moving over from this one.
    void forgetTiles();
    void renameTile(TileKey from, TileKey to);

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    TileButton* makeTile(const PlacedTile& placed);
    std::optional<TileKey> keyAt(const QPointF& point) const;
    void hover(std::optional<TileKey> key);
    void showProgress(double progress);

    std::map<TileKey, TileButton*> m_tiles;
    std::vector<TileButton*> m_leaving;
    std::vector<PlacedTile> m_backdrop;
    QVariantAnimation m_animation;
    Motion m_motion = Motion::None;
    std::optional<TileKey> m_pressed;
    QPointF m_pressPoint;
    bool m_dragging = false;
};

} // namespace wordring
