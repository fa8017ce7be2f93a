#include "app/launch_options.h"
#include "records/record_file.h"
#include "ui/window/main_window.h"
#include "win32/console.h"
#include "wordlists/word_list_import.h"

#include <QApplication>
#include <QFileInfo>
#include <QFontDatabase>
#include <QMessageBox>
#include <QTimer>

#include <cstdio>
#include <thread>

namespace wordring {
namespace {

constexpr int badInput = 1;
constexpr int wrongUsage = 2;

void printMessage(const QString& message)
{
    std::fprintf(stderr, "wordring: %s\n", qUtf8Printable(message));
}

/// Whether a click started the program, so that nobody will see what it prints.
bool startedFromDesktop([[maybe_unused]] const QStringList& arguments)
{
#ifdef Q_OS_WIN
    // With another platform, such as offscreen, nobody could close a box.
    return !win32::isOutputRead() && !arguments.contains("-platform") && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return arguments.contains("--from-desktop");
#endif
}

/// Qt would abort, with a page about platform plugins.
bool lacksDisplay([[maybe_unused]] const QStringList& arguments)
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return !arguments.contains("-platform") && !arguments.contains("-display") &&
           std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               qEnvironmentVariableIsEmpty);
#else
    return false;
#endif
}

Outcome<void> useOwnWords(GameSession& session, const QString& path, std::optional<ListUse> use)
{
    const Outcome<ImportedList> list = importWordList(path, *session.dictionaries().builtIn().lexicon, use);
    if (!list)
        return list.error();
    for (const QString& note : list->notes)
        printMessage(path + ": " + note);
    session.dictionaries().useForThisRun(list->dictionary);
    return {};
}

/// Returns when the window has closed, or with the reason why it can't open.
Outcome<void> runWindow(const LaunchOptions& options, bool isFromDesktop)
{
    const Outcome<Dictionary> builtIn = openBuiltInDictionary();
    if (!builtIn)
        return builtIn.error();
    GameSession session(*builtIn, UserFolders::locate(options.dataDir));
    session.adoptSystemLanguage(QLocale::system());
    session.dictionaries().adoptFirstLists(session.store());
    if (options.language) {
        if (const auto words = session.dictionaries().listsIn(*options.language); !words)
            return words.error();
        session.dictionaries().useLanguageForThisRun(*options.language);
    }
    MainWindow window(session);
    if (const auto used = options.words ? useOwnWords(session, *options.words, options.wordsUse) : Outcome<void>();
        !used)
        return used.error();
    if (options.seed)
        session.setNextSeed(*options.seed);

    if (options.record && isFromDesktop && QFileInfo(*options.record).isFile() && !looksLikeRecord(*options.record)) {
        window.showHome();
        window.takeFile(*options.record);
    } else if (options.record) {
        if (const Outcome<void> opened = session.openRecord(*options.record); !opened)
            return opened.error();
    } else if (options.playDaily) {
        session.playNextDaily(QDate::currentDate());
    } else if (options.play) {
        session.play(*options.play);
    } else {
        window.showHome();
    }
    window.show();
    QApplication::exec();
    return {};
}

void showInBox(const QString& text, QMessageBox::Icon icon)
{
    QMessageBox box(icon, "Wordring", text, QMessageBox::Close);
    box.setTextFormat(Qt::PlainText);
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
    box.exec();
}

} // namespace
} // namespace wordring

int main(int argc, char** argv)
{
    using namespace wordring;
    // On Windows, argv lacks every letter outside the system's code page. Only an application can ask for them, and
    // this kind needs no display.
    const QStringList arguments = [&] {
        const QCoreApplication asker(argc, argv);
        return QCoreApplication::arguments();
    }();
    const bool isFromDesktop = startedFromDesktop(arguments) && !lacksDisplay(arguments);
    const auto fail = [&](const QString& message, int status) {
        printMessage(message);
        if (isFromDesktop)
            showInBox(message, QMessageBox::Warning);
        return status;
    };
    std::optional<QApplication> application;
    const auto startApplication = [&] {
        // The style sheet is written for Fusion, which every platform has.
        QApplication::setStyle("Fusion");
        application.emplace(argc, argv);
    };

    const Outcome<LaunchOptions> options = parseLaunchOptions(arguments);
    if (isFromDesktop && (!options || options->answer))
        startApplication();
    if (!options)
        return fail(options.error().message + " See wordring --help.", wrongUsage);
    if (const auto& answer = options->answer) {
        const bool printed = std::puts(qUtf8Printable(*answer)) >= 0 && std::fflush(stdout) == 0;
        if (isFromDesktop)
            showInBox(*answer, QMessageBox::NoIcon);
        return printed || isFromDesktop ? 0 : badInput;
    }
    if (lacksDisplay(arguments)) {
        return fail("there is no display. Start it from a desktop session, or over ssh -X; wordring-cli needs none.",
                    badInput);
    }

    startApplication();
    QApplication::setApplicationName("wordring");
    QApplication::setApplicationDisplayName("Wordring");
    QApplication::setApplicationVersion(WORDRING_VERSION);
    QApplication::setDesktopFileName("wordring");
    // Two slow steps of a launch leave its path: the system's fonts are listed while the window is being built, and
    // the icon, which loads the image plugins, waits until the window is up.
    const std::jthread fontLister([] { QFontDatabase::families(); });
    QTimer::singleShot(std::chrono::milliseconds(150),
                       [] { QApplication::setWindowIcon(QIcon(":/icons/wordring.svg")); });
    const Outcome<void> ran = runWindow(*options, isFromDesktop);
    return ran ? 0 : fail(ran.error().message, badInput);
}
