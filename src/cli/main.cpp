#include "cli/command.h"

#include <QCoreApplication>

#include <cstdio>

namespace wordring::cli {
namespace {

struct Subcommand {
    const char* name;
    const char* synopsis;
    const char* summary;
    void (*run)(Invocation&);
};

const std::vector<Subcommand> subcommands{
    {"words", "[--roots]", "List the dictionary, or its Word Wrestle words.", runWords},
    {"check", "[WORD...]", "Say whether each word is a root, an inflection or unknown.", runCheck},
    {"define", "[WORD...]", "Give each word's root, familiarity, manners and meanings, as JSON.", runDefine},
    {"solve", "[RACK...]", "List every valid Word Forger word of each rack, best first.", runSolve},
    {"deal", "forger|wrestle [--level L] [--balanced] [--seed N] [--count N]", "Deal racks or start words.", runDeal},

    {"replay", "RECORD", "Judge every move of a record anew.", runReplay},
    {"games", "[--data-dir DIR]", "Print every stored game, one record a line.", runGames},

    {"move", "--level LEVEL [--seed N] [--time-ms N] RECORD", "Show an AI's move for whoever is to play.", runMove},
    {"review", "[--time-ms N] RECORD", "Show the best move and the points lost at each turn.", runReview},
    {"match", "LEVEL LEVEL --pairs N [--seed N] [--balanced] [--time-ms N]", "Play two AI levels against each other.",
     runMatch},

    {"serve", "[--bind ADDRESS] [--port N] [--code CODE] [--seats LIST]", "Host a Word Wrestle table.", runServe},
};

void printHelp()
{
    printLine("Usage: wordring-cli COMMAND [--words FILE] ...\nWordring's engine, without a window.\n\nCommands:");
    for (const Subcommand& command : subcommands)
        std::printf("  %s %s\n      %s\n", command.name, command.synopsis, command.summary);
    printLine("\nRECORD may be - for standard input. \"wordring-cli COMMAND --help\" lists a command's options.\n"
              "Exit status: 0 done, 1 bad input, 2 wrong usage.");
}

void dispatch(QStringList arguments)
{
    // --words belongs to every command, so it may also come before the command's name.
    const QString first = arguments.value(1);
    const qsizetype nameIndex = first == "--words" ? 3 : first.startsWith("--words=") ? 2 : 1;
    if (arguments.size() <= nameIndex)
        throw Failure{ExitStatus::WrongUsage, "no command given; see wordring-cli --help"};
    const QString name = arguments.takeAt(nameIndex);
    if (name == "--help" || name == "-h" || name == "help")
        return printHelp();
    if (name == "--version" || name == "-v")
        return printLine("wordring-cli " WORDRING_VERSION);
    for (const Subcommand& command : subcommands) {
        if (name == command.name) {
            Invocation call(arguments, name + ' ' + command.synopsis, command.summary);
            return command.run(call);
        }
    }
    throw Failure{ExitStatus::WrongUsage, "unknown command \"" + name + "\"; see wordring-cli --help"};
}

} // namespace
} // namespace wordring::cli

int main(int argc, char** argv)
{
    using namespace wordring::cli;
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(WORDRING_VERSION);
    try {
        dispatch(QCoreApplication::arguments());
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
            throw Failure{ExitStatus::BadInput, "standard output: the results could not be written"};
    } catch (const Failure& failure) {
        if (!failure.message.isEmpty())
            printNote("wordring-cli: " + QString(failure.message).replace('\n', "\\n"));
        return static_cast<int>(failure.status);
    }
    return 0;
}
