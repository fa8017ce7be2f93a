#pragma once

#include "ui/theme/symbols.h"
#include "ui/theme/theme.h"

namespace wordring {

enum class TileLook {
    Plain,
    /// In the word, or in the overlap.
    Accent,
    /// An overlap that has been played, in the colour of its seat.
    Owned,
    /// On its way to becoming an overlap.
    Matching,
    /// Would be added to the chain.
    Fresh,
    /// Typed, but not on the rack.
    Missing,
    /// A place with no tile in it.
    Slot,
    /// The slot that the next letter goes into.
    Caret,
    /// Text with no tile, such as the gap in a long chain.
    Bare,
};

struct TileFace {
    QString text;
    TileLook look = TileLook::Plain;
    Accent accent = Accent::Cool;
    /// Colours the tile's edge for the player who laid it.
    std::optional<int> seat;
    std::optional<Symbol> symbol;

    bool operator==(const TileFace&) const = default;
};

/// A tile is this much taller than wide, for its edge.
constexpr double tileAspect = 1.08;

void paintTile(QPainter& painter, const QRectF& box, const TileFace& face, bool hovered = false);

} // namespace wordring
