#pragma once

#include <QWidget>

namespace wordring {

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
