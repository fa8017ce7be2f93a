#pragma once

#include <QColor>

#include <array>

namespace wordring {

/// The colour that a game is known by.
enum class Accent { Warm, Cool };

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
    QColor warm;
    QColor cool;
    /// Text on warm, cool, good or bad.
    QColor onAccent;
    QColor banner;
    QColor tile;
    QColor tileEdge;
    QColor tileText;
    /// The letters that a word would add to the chain.
    QColor freshTile;
    QColor freshTileText;
    std::array<QColor, 8> seats;
    /// Gold, silver and bronze, and the text on them, are the same in every theme.
    std::array<QColor, 3> medals{0xf2c14eU, 0xc9ced6U, 0xe0a878U};
    QColor onMedal = 0x26221cU;

    const QColor& accent(Accent which) const { return which == Accent::Warm ? warm : cool; }
    const QColor& seat(int index) const { return seats[index % seats.size()]; }
    bool isDark() const { return window.lightness() < text.lightness(); }
};

const Theme& lightTheme();
const Theme& darkTheme();
const Theme& highContrastTheme();

} // namespace wordring
