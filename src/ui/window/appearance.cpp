#include "ui/window/appearance.h"

#include "ui/text/language.h"
#include "ui/theme/look.h"
#include "ui/widgets/screen_fit.h"

#include <QEvent>
#include <QScreen>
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

/// Every screen fits this window with text at its usual size.
constexpr QSizeF snugSize{760, 500};

/// The text scale at which every screen still fits.
double largestText(QSize window)
{
    constexpr double step = 0.0625;
    const double room = std::min(window.width() / snugSize.width(), window.height() / snugSize.height());
    return step * std::floor(room / systemTextScale() / step);
}

} // namespace

Appearance::Appearance(PreferenceFile& preferences, QWidget& window)
    : m_preferences(preferences), m_window(window), m_leastSize(window.minimumSize()),
      m_textPercent(preferences.values().textPercent)
{
    // A window that the player has placed before keeps its size.
    if (window.testAttribute(Qt::WA_Moved))
        keepOnScreen(window.size());
    else
        makeRoomForText();
    apply();
    connect(&preferences, &PreferenceFile::changed, this, &Appearance::apply);
    connect(&m_system, &SystemScheme::changed, this, &Appearance::apply);
    connect(window.screen(), &QScreen::availableGeometryChanged, this, [this] { keepOnScreen(m_window.size()); });
    window.installEventFilter(this);
}

int Appearance::largestTextPercent(const QWidget& window)
{
    return std::max(100, qRound(100 * largestText(roomOnScreen(window).size())));
}

bool Appearance::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        apply();
    return false;
}

void Appearance::keepOnScreen(QSize size)
{
    const QRect room = roomOnScreen(m_window);
    m_window.setMinimumSize(m_leastSize.boundedTo(room.size()));
    if (!m_window.isMaximized() && !m_window.isFullScreen())
        placeWithin(m_window, size, room);
}

void Appearance::makeRoomForText()
{
    keepOnScreen((snugSize * systemTextScale() * m_textPercent / 100).toSize().expandedTo(m_window.size()));
}

void Appearance::apply()
{
    const Preferences& values = m_preferences.values();
    const double text = values.textPercent / 100.0;
    if (std::exchange(m_textPercent, values.textPercent) < values.textPercent)
        makeRoomForText();
    const std::array themes{&m_system.theme(), &lightTheme(), &darkTheme(), &highContrastTheme()};
    const double room = std::min(m_window.width() / designSize.width(), m_window.height() / designSize.height());
    // A large system font takes up room just as a larger text size does.
    const double zoom = zoomFor(room / systemTextScale());
    const Look wanted{.theme = themes[static_cast<std::size_t>(values.theme)],
                      .zoom = zoom,
                      .textScale =
                          text > 1 ? std::max(zoom, std::min(text * std::max(1.0, zoom), largestText(m_window.size())))
                                   : zoom,
                      .animations = values.animations};
    setLanguage(values.language);
    const bool rezoom = wanted.zoom != look().zoom || wanted.textScale != look().textScale;
    setLook(wanted);
    if (rezoom)
        zoomLayouts(&m_window);
}

} // namespace wordring
