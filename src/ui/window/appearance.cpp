#include "ui/window/appearance.h"

#include "ui/text/language.h"
#include "ui/theme/look.h"

#include <QEvent>
#include <QWidget>

namespace wordring {
namespace {

/// The window that the forms were designed in.
constexpr QSizeF designSize{1040, 680};

/// In steps, since each change restyles the app, and more slowly than the window grows, so that tiles gain most.
double zoomFor(double room)
{
    constexpr double compactZoom = 0.88;
    constexpr double step = 0.25;
    return room < 0.94 ? compactZoom : 1 + step * std::floor(std::max(0.0, room - 1) * 0.85 / step);
}

} // namespace

Appearance::Appearance(PreferenceFile& preferences, QWidget& window) : m_preferences(preferences), m_window(window)
{
    apply();
    connect(&preferences, &PreferenceFile::changed, this, &Appearance::apply);
    connect(&m_system, &SystemScheme::changed, this, &Appearance::apply);
    window.installEventFilter(this);
}

bool Appearance::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        apply();
    return false;
}

void Appearance::apply()
{
    const Preferences& values = m_preferences.values();
    const std::array themes{&m_system.theme(), &lightTheme(), &darkTheme(), &highContrastTheme()};
    const double room = std::min(m_window.width() / designSize.width(), m_window.height() / designSize.height());
    const double zoom = zoomFor(room);
    const double text = values.textPercent / 100.0;
    // Large text gains from a large window only as far as it still fits.
    const Look wanted{.theme = themes[static_cast<std::size_t>(values.theme)],
                      .zoom = zoom,
                      .textScale = text > 1 ? std::max(text, std::min(text * zoom, zoom * 1.3)) : zoom,
                      .animations = values.animations};
    setLanguage(values.language);
    const bool rezoom = wanted.zoom != look().zoom || wanted.textScale != look().textScale;
    setLook(wanted);
    if (rezoom)
        zoomLayouts(&m_window);
}

} // namespace wordring
