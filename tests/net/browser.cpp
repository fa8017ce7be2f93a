#include "net/browser.h"

#include "support/files.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QNetworkProxy>
#include <QStandardPaths>
#include <QTest>

namespace wordring::test {
namespace {

constexpr int browserPatienceMs = 60'000;

QString elementScript(const QString& selector)
{
    return "document.querySelector(`" + selector + "`)";
}

} // namespace

QString Browser::program()
{
    return QStandardPaths::findExecutable("chromium");
}

Browser::Browser()
{
    connect(&m_socket, &QWebSocket::textMessageReceived, this, [this](const QString& text) {
        const QJsonObject message = QJsonDocument::fromJson(text.toUtf8()).object();
        const QJsonValue parameters = message["params"];
        if (message.contains("id"))
            m_answers[message["id"].toInt()] = message["result"].toObject();
        else if (message["method"] == "Network.requestWillBeSent")
            requestedUrls << parameters["request"]["url"].toString();
        else if (message["method"] == "Runtime.exceptionThrown" || parameters["entry"]["source"] == "security")
            complaints << text;
    });
    // The sandbox can't start as root or in a container, and the only page is our own.
    m_process.start(program(), {"--headless", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage",
                                "--no-first-run", "--disable-background-networking", "--disable-component-update",
                                "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                                "--remote-debugging-port=0", "--user-data-dir=" + m_profile.path(), "about:blank"});
    QByteArrayList address;
    const auto hasStarted = [&] {
        const QString path = m_profile.filePath("DevToolsActivePort");
        address = QFile::exists(path) ? bytesOf(path).split('\n') : QByteArrayList();
        return address.size() > 1;
    };
    if (!QTest::qWaitFor(hasStarted, browserPatienceMs))
        qFatal("Chromium did not start: %s", m_process.readAllStandardError().constData());
    m_socket.setProxy(QNetworkProxy::NoProxy);
    m_socket.open(QUrl("ws://127.0.0.1:" + address[0] + address[1]));
    if (!QTest::qWaitFor([this] { return m_socket.state() == QAbstractSocket::ConnectedState; }, browserPatienceMs))
        qFatal("Chromium does not answer");
}

Browser::~Browser()
{
    m_process.terminate();
    m_process.waitForFinished();
}

QJsonObject Browser::call(const QString& method, const QJsonObject& parameters, const QString& session)
{
    const int id = ++m_lastCall;
    QJsonObject message{{"id", id}, {"method", method}, {"params", parameters}};
    if (!session.isEmpty())
        message["sessionId"] = session;
    m_socket.sendTextMessage(QJsonDocument(message).toJson(QJsonDocument::Compact));
    if (!QTest::qWaitFor([&] { return m_answers.contains(id); }, browserPatienceMs))
        qFatal("Chromium did not answer %s", qPrintable(method));
    return m_answers.extract(id).mapped();
}

Phone::Phone(Browser& browser, const QString& url, const QString& language, const QString& scheme)
    : m_browser(browser), m_context(browser.call("Target.createBrowserContext")["browserContextId"].toString())
{
    const QJsonValue target =
        browser.call("Target.createTarget", {{"url", "about:blank"}, {"browserContextId", m_context}})
            .value("targetId");
    m_session =
        browser.call("Target.attachToTarget", {{"targetId", target}, {"flatten", true}})["sessionId"].toString();
    for (const QString domain : {"Runtime", "Log", "Network"})
        call(domain + ".enable");
    call("Emulation.setDeviceMetricsOverride",
         {{"width", 360}, {"height", 640}, {"deviceScaleFactor", 1}, {"mobile", true}});
    call("Emulation.setTouchEmulationEnabled", {{"enabled", true}});
    call("Emulation.setFocusEmulationEnabled", {{"enabled", true}});
    call("Emulation.setUserAgentOverride", {{"userAgent", "Phone"}, {"acceptLanguage", language}});
    call("Emulation.setEmulatedMedia",
         {{"features", QJsonArray{QJsonObject{{"name", "prefers-color-scheme"}, {"value", scheme}}}}});
    call("Page.navigate", {{"url", url}});
}

Phone::~Phone()
{
    m_browser.call("Target.disposeBrowserContext", {{"browserContextId", m_context}});
}

QJsonObject Phone::call(const QString& method, const QJsonObject& parameters)
{
    return m_browser.call(method, parameters, m_session);
}

QJsonValue Phone::evaluate(const QString& script)
{
    return call("Runtime.evaluate", {{"expression", script}, {"returnByValue", true}}).value("result")["value"];
}

QString Phone::text(const QString& selector)
{
    return evaluate(elementScript(selector) + "?.textContent").toString().remove(QChar(0x2068)).remove(QChar(0x2069));
}

bool Phone::shows(const QString& selector, const QString& part)
{
    const bool shown = QTest::qWaitFor(
        [&] { return evaluate("Boolean(" + elementScript(selector) + ')').toBool() && text(selector).contains(part); },
        browserPatienceMs / 2);
    if (!shown)
        qWarning("The page says: %s", qUtf8Printable(text("main")));
    return shown;
}

bool Phone::tap(const QString& selector)
{
    if (!shows(selector + ":enabled"))
        return false;
    const QJsonValue point = evaluate("(e => { e.scrollIntoView({block: 'center'}); window.tapped = false;"
                                      "addEventListener('click', () => { window.tapped = true; }, {once: true});"
                                      "const r = e.getBoundingClientRect();"
                                      "return {x: r.x + r.width / 2, y: r.y + r.height / 2}; })(" +
                                      elementScript(selector + ":enabled") + ')');
    call("Input.dispatchTouchEvent", {{"type", "touchStart"}, {"touchPoints", QJsonArray{point}}});
    call("Input.dispatchTouchEvent", {{"type", "touchEnd"}, {"touchPoints", QJsonArray()}});
    return QTest::qWaitFor([this] { return evaluate("window.tapped").toBool(); }, browserPatienceMs / 2);
}

bool Phone::press(const QString& act)
{
    return tap("[data-act='" + act + "']");
}

bool Phone::tapLetters(const QString& word)
{
    return std::ranges::all_of(word,
                               [this](QChar letter) { return tap(QString("[data-act^='type %1']").arg(letter)); });
}

void Phone::typeKeys(const QString& keys)
{
    for (const QChar key : keys)
        call("Input.dispatchKeyEvent", {{"type", "keyDown"}, {"key", key == '\n' ? "Enter" : QString(key)}});
}

bool Phone::join(const QString& name)
{
    if (!tap("#name"))
        return false;
    call("Input.insertText", {{"text", name}});
    return tap("#join");
}

void Phone::reload()
{
    evaluate("window.stale = true");
    call("Page.reload");
    QVERIFY(QTest::qWaitFor([this] { return evaluate("!window.stale").toBool(); }, browserPatienceMs));
}

bool Phone::look(const QString& name)
{
    if (const QString folder = qEnvironmentVariable("WORDRING_SCREENSHOTS"); !folder.isEmpty())
        putBytes(QDir(folder).filePath("phone-" + name + ".png"),
                 QByteArray::fromBase64(call("Page.captureScreenshot")["data"].toString().toLatin1()));
    return evaluate("document.documentElement.scrollWidth <= 360 && "
                    "[...document.querySelectorAll('button')].every(b => (b.ariaLabel || b.textContent).trim())")
        .toBool();
}

} // namespace wordring::test
