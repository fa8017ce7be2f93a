#include "cli/command.h"
#include "win32/console.h"

#include <QCoreApplication>

#include <cstdio>

namespace wordring::cli {
namespace {

struct Subcommand {
    const char* name;
    const char* synopsis;
    const char* summary;
    Outcome<void> (*run)(Invocation&);
};

const std::vector<Subcommand> subcommands{
    {"words", "[--roots]", "List the dictionary, or its Word Wrestle words.", runWords},
    {"check", "[WORD...]", "Say whether each word is a root, an inflection or unknown.", runCheck},
    {"define", "[WORD...]", "Give each word's root, familiarity, manners and meanings, as JSON.", runDefine},
    {"solve", "[RACK...]", "List every valid Word Forger word of each rack, best first.", runSolve},
    {"deal", "forger|wrestle [--level L] [--hidden-word] [--all-words] [--balanced] [--seed N] [--count N]",
     "Deal racks or start words.", runDeal},

    {"replay", "RECORD", "Judge every move of a record anew.", runReplay},
    {"report", "RECORD", "Print the class report of a practice or spelling game, as CSV.", runReport},
    {"games", "[--data-dir DIR]", "Print every stored game, one record a line.", runGames},

    {"move", "--level LEVEL [--seed N] [--time-ms N] RECORD", "Show an AI's move for whoever is to play.", runMove},
    {"review", "[--time-ms N] RECORD", "Show the best move and the points lost at each turn.", runReview},
    {"match", "LEVEL LEVEL --pairs N [--seed N] [--balanced] [--fresh] [--time-ms N]",
     "Play two AI levels against each other.", runMatch},

    {"serve", "[--bind ADDRESS] [--port N] [--code CODE] [--seats LIST]", "Host a table for either game.", runServe},
};

void printHelp()
{
    printLine(
        "Usage: wordring-cli COMMAND [--words FILE | --practice FILE | --spell FILE] ...\nWordring's engine, without a "
        "window.\n\nCommands:");
    for (const Subcommand& command : subcommands)
        std::printf("  %s %s\n      %s\n", command.name, command.synopsis, command.summary);
    printLine("\nRECORD may be - for standard input. \"wordring-cli COMMAND --help\" lists a command's options.\n"
              "Exit status: 0 done, 1 bad input, 2 wrong usage.");
}

ExitStatus failWith(ExitStatus status, QString message)
{
    printNote("wordring-cli: " + message.replace('\n', "\\n"));
    return status;
}

ExitStatus dispatch(QStringList arguments)
{
    // A list belongs to every command, so it may also come before the command's name.
    const QString option = arguments.value(1).section('=', 0, 0);
    const qsizetype nameIndex = !QStringList{"--words", "--practice", "--spell"}.contains(option) ? 1
                                : option == arguments[1]                                          ? 3
                                                                                                  : 2;
    if (arguments.size() <= nameIndex)
        return failWith(ExitStatus::WrongUsage, "no command given; see wordring-cli --help");
    const QString name = arguments.takeAt(nameIndex);
    const auto command = std::ranges::find_if(subcommands, [&](const Subcommand& each) { return name == each.name; });
    if (name == "--help" || name == "-h" || name == "help") {
        printHelp();
    } else if (name == "--version" || name == "-v") {
        printLine("wordring-cli " WORDRING_VERSION);
    } else if (command == subcommands.end()) {
        return failWith(ExitStatus::WrongUsage, "unknown command \"" + name + "\"; see wordring-cli --help");
    } else {
        Invocation call(arguments, name + ' ' + command->synopsis, command->summary);
        if (const Outcome<void> done = command->run(call); !done)
            return failWith(call.status() ? ExitStatus::BadInput : ExitStatus::WrongUsage, done.error().message);
    }
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        return failWith(ExitStatus::BadInput, "standard output: the results could not be written");
    return ExitStatus::Done;
}

} // namespace
} // namespace wordring::cli

int main(int argc, char** argv)
{
    using namespace wordring::cli;
#ifdef Q_OS_WIN
    const wordring::win32::Utf8Console console;
#endif
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(WORDRING_VERSION);
    return static_cast<int>(dispatch(QCoreApplication::arguments()));
}
