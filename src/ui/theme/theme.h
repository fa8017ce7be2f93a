#pragma once

#include "rules/setup.h"

#include <QColor>

#include <array>

namespace wordring {

/// Every colour in the app. The style sheet and the painted widgets both read it.
struct Theme {
    QColor window;
    QColor panel;
    /// Under the mouse, or selected.
    QColor raised;
    QColor border;
    /// The edge of an input or an empty slot, which has to be seen.
    QColor outline;
    QColor text;
    QColor muted;
    QColor good;
    QColor bad;
    QColor forger;
    QColor wrestle;
    /// Text on forger, wrestle, good or bad.
    QColor onAccent;
    QColor banner;
    QColor tile;
    QColor tileEdge;
    QColor tileText;
    /// The letters that a word would add to the chain.
    QColor freshTile;
    QColor freshTileText;
    std::array<QColor, maxSeats> seats;

    const QColor& accent(GameKind game) const { return game == GameKind::Forger ? forger : wrestle; }
    bool isDark() const { return window.lightness() < text.lightness(); }
};

const Theme& lightTheme();
const Theme& darkTheme();
const Theme& highContrastTheme();

} // namespace wordring
