#pragma once

#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QWebSocket>

#include <chrono>

namespace wordring::test {

/// A headless Chromium or, with WORDRING_BROWSER=firefox, Firefox, driven through WebDriver BiDi. It looks up no names.
class Browser : public QObject {
public:
    /// Empty if it is not installed.
    static QString program();

    Browser();
    ~Browser() override;

    /// Waits for the answer, while the event loop serves the host.
    QJsonObject call(const QString& method, const QJsonObject& parameters = {});

    /// Exceptions in a page, and whatever its security policy has refused.
    QStringList complaints;

private:
    QTemporaryDir m_profile;
    QProcess m_process;
    QWebSocket m_socket;
    std::map<int, QJsonObject> m_answers;
    int m_lastCall = 0;
};

/// A touch screen with storage of its own. The page's time stands still until pass() moves it.
class Phone {
public:
    Phone(Browser& browser, const QString& url, const QString& language = "en");
    ~Phone();
    Q_DISABLE_COPY_MOVE(Phone)

    QJsonValue evaluate(const QString& script);
    void pass(std::chrono::milliseconds time);
    /// Passes a minute in which the page has heard nothing, and wakes it.
    void sleep();
    bool has(const QString& selector);
    /// Of the first element that matches; empty if there is none.
    QString text(const QString& selector);
    /// Waits until the element's text contains this.
    bool shows(const QString& selector, const QString& part = {});
    /// Touches the element's middle at once, whatever lies there.
    void touch(const QString& selector);
    /// Waits for the element to be enabled, takes a moment as a person would, and touches it.
    bool tap(const QString& selector);
    /// Taps the button with that data-act.
    bool press(const QString& act);
    bool tapLetters(const QString& word);
    /// Types at once. A line break is Enter.
    void hitKeys(const QString& keys);
    /// Takes a moment first.
    void typeKeys(const QString& keys);
    bool join(const QString& name);
    void reload();
    /// False if, upright or on its side, the screen hides something that a player needs, or has a button without a
    /// name. With WORDRING_SCREENSHOTS set, it keeps pictures.
    bool look(const QString& name);

private:
    QJsonObject call(const QString& method, QJsonObject parameters = {});
    void resize(QSize size);
    void takeAMoment();

    Browser& m_browser;
    QString m_user;
    QString m_tab;
};

} // namespace wordring::test
