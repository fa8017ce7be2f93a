#include "app/launch_options.h"
#include "ui/window/main_window.h"
#include "wordlists/word_list_import.h"

#include <QApplication>
#include <QFontDatabase>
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

int fail(const QString& message, int status = badInput)
{
    printMessage(message);
    return status;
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

int runWindow(const LaunchOptions& options)
{
    const Outcome<Dictionary> builtIn = openBuiltInDictionary();
    if (!builtIn)
        return fail(builtIn.error().message);
    GameSession session(*builtIn, UserFolders::locate(options.dataDir));
    session.adoptSystemLanguage(QLocale::system());
    session.dictionaries().adoptFirstLists(session.store());
    if (options.language) {
        if (const auto words = session.dictionaries().listsIn(*options.language); !words)
            return fail(words.error().message);
        session.dictionaries().useLanguageForThisRun(*options.language);
    }
    MainWindow window(session);
    if (const auto used = options.words ? useOwnWords(session, *options.words, options.wordsUse) : Outcome<void>();
        !used)
        return fail(used.error().message);
    if (options.seed)
        session.setNextSeed(*options.seed);

    if (options.record) {
        if (const Outcome<void> opened = session.openRecord(*options.record); !opened)
            return fail(opened.error().message);
    } else if (options.playDaily) {
        session.playNextDaily(QDate::currentDate());
    } else if (options.play) {
        session.play(*options.play);
    } else {
        window.showHome();
    }
    window.show();
    return QApplication::exec();
}

} // namespace
} // namespace wordring

int main(int argc, char** argv)
{
    using namespace wordring;
    QStringList arguments;
    for (const char* argument : std::span(argv, argc))
        arguments << QString::fromLocal8Bit(argument);
    const Outcome<LaunchOptions> options = parseLaunchOptions(arguments);
    if (!options)
        return fail(options.error().message + " See wordring --help.", wrongUsage);
    if (const auto& answer = options->answer)
        return std::puts(qUtf8Printable(*answer)) < 0 ? badInput : 0;
    if (lacksDisplay(arguments))
        return fail("there is no display. Start it from a desktop session, or over ssh -X; wordring-cli needs none.");

    // The style sheet is written for Fusion, which every platform has.
    QApplication::setStyle("Fusion");
    const QApplication application(argc, argv);
    QApplication::setApplicationName("wordring");
    QApplication::setApplicationDisplayName("Wordring");
    QApplication::setApplicationVersion(WORDRING_VERSION);
    QApplication::setDesktopFileName("wordring");
    // Two slow steps of a launch leave its path: the system's fonts are listed while the window is being built, and
    // the icon, which loads the image plugins, waits until the window is up.
    const std::jthread fontLister([] { QFontDatabase::families(); });
    QTimer::singleShot(std::chrono::milliseconds(150),
                       [] { QApplication::setWindowIcon(QIcon(":/icons/wordring.svg")); });
    return runWindow(*options);
}
