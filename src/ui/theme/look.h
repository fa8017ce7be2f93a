#pragma once

#include "ui/theme/theme.h"
#include <QFont>
#include <QPalette>
#include <span>

class QWidget;

namespace wordring {

/// How the whole app is drawn at the moment. Like Qt's palette, there is one for the application.
struct Look {
    const Theme* theme = &lightTheme();
    /// For spacing and text; it grows with the window.
    double zoom = 1;
    /// For text, with the zoom and the player's text size in it.
    double textScale = 1;
    bool animations = true;

    bool operator==(const Look&) const = default;
};

const Look& look();
/// Restyles every open window.
void setLook(const Look& wanted);

inline const Theme& theme()
{
    return *look().theme;
}

/// Which of the theme's seat colours each seat of the game on show has. Further seats repeat them.
void setSeatColours(std::span<const int> colours);
const QColor& seatColour(int seat);

/// How many times larger than a comfortable size the system's own font is; at least 1.
double systemTextScale();
/// How many times its designed size a form needs, at the present zoom and size of text.
double roomScale();

/// A length that was designed for zoom 1.
int zoomed(int pixels);
/// The application's font at a multiple of its size.
QFont scaledFont(double factor, QFont::Weight weight = QFont::Normal);
/// Brings the margins, spacing and size limits that a form gave in pixels to the present zoom.
void zoomLayouts(QWidget* root);

/// What a message means. Its wording must say the same, since colour never carries a meaning alone.
enum class Tone { Plain, Muted, Good, Bad, Accent };

void setTone(QWidget* label, Tone tone);
/// Makes a button the screen's one main action, or an ordinary small one.
void setPrimary(QWidget* button, bool primary);
/// Gives a widget and its children an accent colour.
void setAccent(QWidget* widget, Accent accent);

QPalette paletteFor(const Theme& colours);

/// resources/style.qss with its colours and sizes filled in.
QString styleSheetFor(const Look& wanted, double fontPoints);

} // namespace wordring
