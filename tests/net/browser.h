#pragma once

#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QWebSocket>

namespace wordring::test {

/// A headless Chromium, driven through its DevTools protocol. It can reach nothing but loopback.
class Browser : public QObject {
public:
    /// Empty if none is installed.
    static QString program();

    Browser();
    ~Browser() override;

    /// Waits for the answer, while the event loop serves the host.
    QJsonObject call(const QString& method, const QJsonObject& parameters = {}, const QString& session = {});

    /// Exceptions in a page, and whatever its security policy has refused.
    QStringList complaints;
    QStringList requestedUrls;

private:
    QTemporaryDir m_profile;
    QProcess m_process;
    QWebSocket m_socket;
    std::map<int, QJsonObject> m_answers;
    int m_lastCall = 0;
};

/// A touch screen of 360 by 640, with storage of its own. With WORDRING_SCREENSHOTS set, look() keeps pictures.
class Phone {
public:
    Phone(Browser& browser, const QString& url, const QString& language = "en", const QString& scheme = "light");
    ~Phone();
    Q_DISABLE_COPY_MOVE(Phone)

    QJsonValue evaluate(const QString& script);
    /// Of the first element that matches; empty if there is none.
    QString text(const QString& selector);
    /// Waits until the element's text contains this.
    bool shows(const QString& selector, const QString& part = {});
    /// Waits for the element to be enabled, and touches its middle.
    bool tap(const QString& selector);
    /// Taps the button with that data-act.
    bool press(const QString& act);
    bool tapLetters(const QString& word);
    /// A line break is Enter.
    void typeKeys(const QString& keys);
    bool join(const QString& name);
    void reload();
    /// False if the page is wider than the screen, or has a button without a name.
    bool look(const QString& name);

private:
    QJsonObject call(const QString& method, const QJsonObject& parameters = {});

    Browser& m_browser;
    QString m_context;
    QString m_session;
};

} // namespace wordring::test
