#include "net/browser.h"

#include "support/files.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QNetworkProxy>
#include <QRegularExpression>
#include <QSize>
#include <QStandardPaths>
#include <QTest>

namespace wordring::test {
namespace {

constexpr int browserPatienceMs = 60'000;
constexpr QSize uprightPhone(360, 560);

constexpr auto preparePage = R"(() => {
    let now = Date.now();
    Date.now = () => now;
    window.pass = (ms) => { now += ms; };
    Object.defineProperty(navigator, 'languages', {value: ['%1']});
    addEventListener('securitypolicyviolation', (event) => { throw new Error('Refused: ' + event.blockedURI); });
})";

constexpr auto listMisfits = R"([...document.querySelectorAll('button')]
    .filter((each) => !(each.getAttribute('aria-label') || each.textContent).trim())
    .concat([document.documentElement, ...document.querySelectorAll('section, .sheet, .panel, #clue')].filter((each) =>
        each.scrollWidth > each.clientWidth || (!each.matches('.panel') && each.scrollHeight > each.clientHeight + 1)))
    .concat([...document.querySelectorAll('button.tile, .primary, .clock, .blank, .own, #clue, #word, #verdict, #phase')]
        .filter((each) => {
            const box = each.getBoundingClientRect();
            const frames = [document.body, each.closest('.panel'), each.closest('.blanks')].filter(Boolean);
            return box.height > 0 && frames.map((frame) => frame.getBoundingClientRect()).some((frame) =>
                box.top < frame.top - 1 || box.bottom > frame.bottom + 1 || box.right > frame.right + 1);
        }))
    .map((each) => each.outerHTML.slice(0, 60)).join(' '))";

bool wantsFirefox()
{
    return qEnvironmentVariable("WORDRING_BROWSER") == "firefox";
}

QString elementScript(const QString& selector)
{
    return "document.querySelector(`" + selector + "`)";
}

} // namespace

QString Browser::program()
{
    return QStandardPaths::findExecutable(wantsFirefox() ? "firefox" : "chromedriver");
}

Browser::Browser()
{
    connect(&m_socket, &QWebSocket::textMessageReceived, this, [this](const QString& text) {
        const QJsonObject message = QJsonDocument::fromJson(text.toUtf8()).object();
        // Firefox reports a broken link as a fault of the page.
        const QString entry = message["params"]["text"].toString();
        if (message.contains("id"))
            m_answers[message["id"].toInt()] = message;
        else if (message["params"]["type"] == "javascript" && !entry.contains("ws://127.0.0.1"))
            complaints << entry;
    });
    putBytes(m_profile.filePath("user.js"), "user_pref('network.dns.disabled', true);");
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.start(program(), wantsFirefox() ? QStringList{"--headless", "--remote-debugging-port=0", "--profile",
                                                            m_profile.path()}
                                              : QStringList{"--port=0"});
    const QRegularExpression announcement(R"((?:successfully on port |ws://127.0.0.1:)(\d+)\D)");
    QString said;
    if (!QTest::qWaitFor([&] { return (said += m_process.readAll()).contains(announcement); }, browserPatienceMs))
        qFatal("The browser did not start: %s", qPrintable(said));
    m_socket.setProxy(QNetworkProxy::NoProxy);
    m_socket.open(QUrl("ws://127.0.0.1:" + announcement.match(said).captured(1) + "/session"));
    if (!QTest::qWaitFor([this] { return m_socket.state() == QAbstractSocket::ConnectedState; }, browserPatienceMs))
        qFatal("The browser does not answer");
    // The sandbox can't start as root or in a container, and the only page is our own.
    const QJsonArray flags{"--headless",
                           "--no-sandbox",
                           "--disable-gpu",
                           "--disable-dev-shm-usage",
                           "--disable-quic",
                           "--no-first-run",
                           "--disable-background-networking",
                           "--disable-component-update",
                           "--disable-sync",
                           "--no-proxy-server",
                           "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                           "--user-data-dir=" + m_profile.path()};
    const QJsonObject wanted{{"goog:chromeOptions", QJsonObject{{"args", flags}}}};
    call("session.new", {{"capabilities", QJsonObject{{"alwaysMatch", wanted}}}});
    call("session.subscribe", {{"events", QJsonArray{"log.entryAdded"}}});
}

Browser::~Browser()
{
    // Chromium's driver waits for the browser to exit, and Firefox ends by itself.
    call(wantsFirefox() ? "browser.close" : "session.end");
    m_process.terminate();
    m_process.waitForFinished();
}

QJsonObject Browser::call(const QString& method, const QJsonObject& parameters)
{
    const int id = ++m_lastCall;
    m_socket.sendTextMessage(QJsonDocument({{"id", id}, {"method", method}, {"params", parameters}}).toJson());
    if (!QTest::qWaitFor([&] { return m_answers.contains(id) || !m_socket.isValid(); }, browserPatienceMs))
        qFatal("The browser did not answer %s", qPrintable(method));
    const QJsonObject answer = std::exchange(m_answers[id], {});
    if (answer.contains("error"))
        complaints << method + ": " + answer["message"].toString();
    return answer["result"].toObject();
}

Phone::Phone(Browser& browser, const QString& url, const QString& language)
    : m_browser(browser), m_user(browser.call("browser.createUserContext").value("userContext").toString()),
      m_tab(browser.call("browsingContext.create", {{"type", "window"}, {"userContext", m_user}})
                .value("context")
                .toString())
{
    browser.call("script.addPreloadScript",
                 {{"functionDeclaration", QString(preparePage).arg(language)}, {"contexts", QJsonArray{m_tab}}});
    resize(uprightPhone);
    call("browsingContext.navigate", {{"url", url}, {"wait", "complete"}});
}

Phone::~Phone()
{
    m_browser.call("browser.removeUserContext", {{"userContext", m_user}});
}

QJsonObject Phone::call(const QString& method, QJsonObject parameters)
{
    parameters["context"] = m_tab;
    return m_browser.call(method, parameters);
}

void Phone::resize(QSize size)
{
    call("browsingContext.setViewport",
         {{"viewport", QJsonObject{{"width", size.width()}, {"height", size.height()}}}});
}

QJsonValue Phone::evaluate(const QString& script)
{
    const QJsonObject answer =
        m_browser.call("script.evaluate",
                       {{"expression", script}, {"target", QJsonObject{{"context", m_tab}}}, {"awaitPromise", true}});
    if (answer["type"] == "exception")
        m_browser.complaints << answer["exceptionDetails"]["text"].toString();
    return answer["result"]["value"];
}

void Phone::pass(std::chrono::milliseconds time)
{
    evaluate(QString("pass(%1); link.heardAt = Date.now()").arg(time.count()));
}

void Phone::sleep()
{
    evaluate("pass(60000); document.dispatchEvent(new Event('visibilitychange'))");
}

void Phone::takeAMoment()
{
    evaluate("pass(Math.max(0, guard.until - Date.now())); link.heardAt = Date.now()");
}

bool Phone::has(const QString& selector)
{
    return evaluate("Boolean(" + elementScript(selector) + ')').toBool();
}

QString Phone::text(const QString& selector)
{
    return evaluate(elementScript(selector) + "?.textContent").toString().remove(QChar(0x2068)).remove(QChar(0x2069));
}

bool Phone::shows(const QString& selector, const QString& part)
{
    const bool shown = QTest::qWaitFor([&] { return part.isEmpty() ? has(selector) : text(selector).contains(part); },
                                       browserPatienceMs / 2);
    if (!shown)
        qWarning("Waited for %s. The page says: %s", qUtf8Printable(selector + ' ' + part),
                 qUtf8Printable(text("main")));
    return shown;
}

void Phone::touch(const QString& selector)
{
    const QStringList point =
        evaluate("(e => { e.scrollIntoView({block: 'nearest'}); const r = e.getBoundingClientRect();"
                 "return [r.x + r.width / 2, r.y + r.height / 2].map(Math.round).join(); })(" +
                 elementScript(selector) + ')')
            .toString()
            .split(',');
    const QJsonArray steps{
        QJsonObject{{"type", "pointerMove"}, {"x", point.first().toInt()}, {"y", point.last().toInt()}},
        QJsonObject{{"type", "pointerDown"}, {"button", 0}}, QJsonObject{{"type", "pointerUp"}, {"button", 0}}};
    const QJsonObject finger{{"type", "pointer"},
                             {"id", "finger"},
                             {"parameters", QJsonObject{{"pointerType", "touch"}}},
                             {"actions", steps}};
    // The click follows the touch by a little, and a disabled button has none.
    evaluate("void (window.clicked = new Promise((done) => { addEventListener('click', done, {once: true});"
             "if (" +
             elementScript(selector) + ".disabled) done(); setTimeout(done, 10000); }))");
    call("input.performActions", {{"actions", QJsonArray{finger}}});
    evaluate("clicked.then(() => {})");
}

bool Phone::tap(const QString& selector)
{
    if (!shows(selector + ":enabled"))
        return false;
    takeAMoment();
    touch(selector + ":enabled");
    return true;
}

bool Phone::press(const QString& act)
{
    return tap("button[data-act='" + act + "']");
}

bool Phone::tapLetters(const QString& word)
{
    return std::ranges::all_of(word,
                               [this](QChar letter) { return tap(QString("[data-act^='type %1']").arg(letter)); });
}

void Phone::hitKeys(const QString& keys)
{
    constexpr QChar enter(0xE007);
    QJsonArray steps;
    for (const QChar key : keys) {
        for (const char* type : {"keyDown", "keyUp"})
            steps.append(QJsonObject{{"type", type}, {"value", QString(key == '\n' ? enter : key)}});
    }
    call("input.performActions",
         {{"actions", QJsonArray{QJsonObject{{"type", "key"}, {"id", "keys"}, {"actions", steps}}}}});
}

void Phone::typeKeys(const QString& keys)
{
    takeAMoment();
    hitKeys(keys);
}

bool Phone::join(const QString& name)
{
    if (!shows("#name"))
        return false;
    evaluate(elementScript("#name") + ".value = `" + name + '`');
    return tap("#join");
}

void Phone::reload()
{
    call("browsingContext.reload", {{"wait", "complete"}});
}

bool Phone::look(const QString& name)
{
    QString misfits;
    for (const QSize size : {QSize(915, 412), QSize(640, 360), uprightPhone}) {
        resize(size);
        evaluate("new Promise(requestAnimationFrame)");
        if (const QString found = evaluate(listMisfits).toString(); !found.isEmpty())
            misfits += QString("\nAt %1: %2").arg(size.width()).arg(found);
        if (const QString folder = qEnvironmentVariable("WORDRING_SCREENSHOTS"); !folder.isEmpty())
            putBytes(QDir(folder).filePath(QString("phone-%1-%2.png").arg(name).arg(size.width())),
                     QByteArray::fromBase64(call("browsingContext.captureScreenshot")["data"].toString().toLatin1()));
    }
    if (!misfits.isEmpty())
        qWarning("%s", qUtf8Printable(name + misfits));
    return misfits.isEmpty();
}

} // namespace wordring::test
