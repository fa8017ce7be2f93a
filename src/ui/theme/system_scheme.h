#pragma once

#include "ui/theme/theme.h"

#include <QObject>

#ifdef QT_DBUS_LIB
#include <QDBusVariant>
#endif

namespace wordring {

/// Follows the desktop's wish for dark colours or high contrast, which Qt 6.4 doesn't report.
class SystemScheme : public QObject {
    Q_OBJECT

public:
    /// The palette decides where the desktop states no preference.
    explicit SystemScheme(bool darkPalette = startedWithDarkPalette(), QObject* parent = nullptr);

    const Theme& theme() const;

signals:
    void changed();

#ifdef QT_DBUS_LIB
private slots:
    void takeSetting(const QString& group, const QString& key, const QDBusVariant& setting);
#endif

private:
    static bool startedWithDarkPalette();

    bool m_darkPalette;
    bool m_dark;
    bool m_schemeHeard = false;
    bool m_highContrast = false;
};

} // namespace wordring
