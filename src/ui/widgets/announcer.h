#pragma once

#include <QWidget>

class QString;
class QWidget;

namespace wordring {

/// Has a screen reader speak `text`, which happened in `page`.
void announce(QWidget* page, const QString& text);

/// Sets an accessible name only if it differs, since a screen reader speaks it each time that it is set.
void updateAccessibleName(QWidget* widget, const QString& accessibleName);

/// One message for screen readers, which speak a notification's name when it is shown. It paints nothing.
class Notification : public QWidget {
    Q_OBJECT

public:
    Notification(const QString& text, QWidget* window);
};

/// Hands a window's messages to screen readers.
class Announcer : public QObject {
    Q_OBJECT

public:
    explicit Announcer(QWidget* window);

    /// Messages of one moment are spoken as one, and after any change of focus, which would cut them off.
    void add(const QString& text);

private:
    void deliver();

    QWidget* m_window;
    QStringList m_waiting;
};

} // namespace wordring
