#pragma once

#include "storage/preference_file.h"
#include "ui/theme/system_scheme.h"

#include <QSize>

class QWidget;

namespace wordring {

/// Keeps the app's language, theme and zoom in step with the preferences, the desktop and the window's size,
/// and keeps the window on its screen.
class Appearance : public QObject {
    Q_OBJECT

public:
    Appearance(PreferenceFile& preferences, QWidget& window);

    /// The largest text size at which every page fits on that window's screen.
    static int largestTextPercent(const QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void apply();
    void keepOnScreen(QSize size);
    void makeRoomForText();

    PreferenceFile& m_preferences;
    QWidget& m_window;
    /// As the form has it. A small screen lowers it.
    QSize m_leastSize;
    /// As last applied: a larger text size enlarges the window to make room.
    int m_textPercent;
    SystemScheme m_system;
};

} // namespace wordring
