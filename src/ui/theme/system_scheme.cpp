#include "ui/theme/system_scheme.h"

#include "win32/desktop.h"

#include <QAbstractNativeEventFilter>
#include <QGuiApplication>
#include <QPalette>
#include <QStyleHints>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusPendingReply>
#endif

namespace wordring {
namespace {

#ifdef QT_DBUS_LIB
constexpr auto portalService = "org.freedesktop.portal.Desktop";
constexpr auto portalPath = "/org/freedesktop/portal/desktop";
constexpr auto portalInterface = "org.freedesktop.portal.Settings";
constexpr auto appearanceGroup = "org.freedesktop.appearance";
#endif

#ifdef Q_OS_WIN
/// Calls a function for each of Windows's settings that changes, since Qt says nothing of high contrast.
class SettingWatcher : public QObject, private QAbstractNativeEventFilter {
public:
    SettingWatcher(std::function<void()> react, QObject* parent) : QObject(parent), m_react(std::move(react))
    {
        qApp->installNativeEventFilter(this);
    }

private:
    bool nativeEventFilter(const QByteArray& /*type*/, void* message, qintptr* /*result*/) override
    {
        if (win32::isSettingChange(message))
            QMetaObject::invokeMethod(this, m_react, Qt::QueuedConnection);
        return false;
    }

    std::function<void()> m_react;
};
#endif

} // namespace

bool SystemScheme::startedWithDarkPalette()
{
    // Asked once, since our own palette replaces the platform's.
    static const bool dark = QGuiApplication::palette().window().color().lightness() < 128;
    return dark;
}

SystemScheme::SystemScheme(bool darkPalette, QObject* parent)
    : QObject(parent), m_darkPalette(darkPalette), m_dark(darkPalette)
{
#ifdef Q_OS_WIN
    const auto ask = [this] {
        const Theme* before = &theme();
        const Qt::ColorScheme scheme = QGuiApplication::styleHints()->colorScheme();
        m_dark = scheme == Qt::ColorScheme::Unknown ? m_darkPalette : scheme == Qt::ColorScheme::Dark;
        m_highContrast = win32::isHighContrast();
        if (&theme() != before)
            emit changed();
    };
    ask();
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, ask);
    new SettingWatcher(ask, this);
#elif defined(QT_DBUS_LIB)
    // Without an address, libdbus would try to start a bus, which is slow and finds no portal.
    if (qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS"))
        return;
    // The slot is matched by the names of its types, and connecting fails in silence if one is not yet known.
    qRegisterMetaType<QDBusVariant>();
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect(portalService, portalPath, portalInterface, "SettingChanged", this,
                SLOT(takeSetting(QString, QString, QDBusVariant)));
    for (const QString key : {"color-scheme", "contrast"}) {
        QDBusMessage read = QDBusMessage::createMethodCall(portalService, portalPath, portalInterface, "Read");
        read << QString(appearanceGroup) << key;
        auto* call = new QDBusPendingCallWatcher(bus.asyncCall(read), this);
        connect(call, &QDBusPendingCallWatcher::finished, this, [this, call, key] {
            if (const QDBusPendingReply<QDBusVariant> reply = *call; reply.isValid())
                takeSetting(appearanceGroup, key, reply.value());
            call->deleteLater();
        });
    }
#endif
}

const Theme& SystemScheme::theme() const
{
    if (m_highContrast)
        return highContrastTheme();
    return m_dark ? darkTheme() : lightTheme();
}

#ifdef QT_DBUS_LIB
void SystemScheme::takeSetting(const QString& group, const QString& key, const QDBusVariant& setting)
{
    if (group != appearanceGroup)
        return;
    // Read() wraps its answer twice.
    QVariant value = setting.variant();
    if (value.canConvert<QDBusVariant>())
        value = value.value<QDBusVariant>().variant();
    constexpr unsigned noPreference = 0;
    constexpr unsigned preferred = 1;
    if (key == "color-scheme") {
        // Newer platform themes take their palette from this setting, so a dark start may be no more than its echo.
        if (!std::exchange(m_schemeHeard, true) && value.toUInt() == preferred)
            m_darkPalette = false;
        m_dark = value.toUInt() == noPreference ? m_darkPalette : value.toUInt() == preferred;
    }
    if (key == "contrast")
        m_highContrast = value.toUInt() == preferred;
    emit changed();
}
#endif

} // namespace wordring
