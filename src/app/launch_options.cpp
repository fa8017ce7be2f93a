#include "app/launch_options.h"

#include "rules/keys.h"
#include "system/letters.h"
#include "wordlists/word_list_reader.h"

#include <QCommandLineParser>

namespace wordring {
namespace {

constexpr auto helpText =
    R"(Usage: wordring [--play forger|wrestle|daily] [--seed N] [--language L]
                [--words FILE | --practice FILE | --spell FILE] [--data-dir DIR] [RECORD | LIST]
Two word games: Word Forger and Word Wrestle.

  --play GAME      Go straight to a new game with the last settings, or to today's challenge.
  --seed N         Deal the first game from this seed.
  --language L     Play with the words of this language, such as en, de, fr or es.
  --words FILE     Play with this word list in place of the chosen dictionary.
  --practice FILE  Practise this word list: its words are dealt, and any real word counts.
  --spell FILE     Learn to spell this word list: each round asks for one of its words.
  --data-dir DIR   Keep the database and the settings in DIR.
  --from-desktop   Show a failure in a box too, and offer to add any other file as a word list.
  RECORD           Open a game record, to continue or review it.
  LIST             Play with a word list that Wordring saved, in its own language and use.
  -h, --help       Show this help.
  -v, --version    Show the version.)";

} // namespace

Outcome<LaunchOptions> parseLaunchOptions(const QStringList& arguments)
{
    QCommandLineParser parser;
    // Qt's own options, such as -platform, have one dash.
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    for (const char* name :
         {"play", "seed", "language", "words", "practice", "spell", "data-dir", "platform", "display", "session"})
        parser.addOption({name, {}, "VALUE"});
    parser.addOptions({QCommandLineOption(QStringList{"h", "help"}), QCommandLineOption(QStringList{"v", "version"})});
    parser.addOption(QCommandLineOption("from-desktop"));
    if (!parser.parse(arguments))
        return Problem{parser.errorText()};
    if (parser.isSet("help") || parser.isSet("version"))
        return LaunchOptions{.answer = parser.isSet("help") ? helpText : "wordring " WORDRING_VERSION};

    LaunchOptions options{.dataDir = parser.value("data-dir")};
    if (parser.isSet("play")) {
        options.play = fromKey<GameKind>(parser.value("play").toStdString());
        options.playDaily = parser.value("play") == "daily";
        if (!options.play && !options.playDaily)
            return Problem{"--play takes forger, wrestle or daily, not \"" + parser.value("play") + "\"."};
    }
    if (parser.isSet("seed")) {
        bool valid = false;
        options.seed = Seed{parser.value("seed").toULongLong(&valid)};
        if (!valid)
            return Problem{"--seed takes a whole number from 0 up, not \"" + parser.value("seed") + "\"."};
    }
    if (parser.isSet("language")) {
        if (!languageCodes().contains(parser.value("language")))
            return Problem{"--language takes " + languageCodes().join(", ") + ", not \"" + parser.value("language") +
                           "\"."};
        options.language = parser.value("language").toStdString();
    }
    for (const ListUse use : valuesOf<ListUse>()) {
        if (!parser.isSet(optionOf(use)))
            continue;
        if (options.words)
            return Problem{"Give only one of --words, --practice and --spell."};
        options.words = parser.value(optionOf(use));
        options.wordsUse = use;
    }
    QStringList records = parser.positionalArguments();
    if (!options.words && !records.isEmpty() && isSavedList(records.first()))
        options.words = records.takeFirst();
    if (records.size() > (parser.isSet("play") ? 0 : 1))
        return Problem{"Give either --play or one record."};
    if (!records.isEmpty())
        options.record = records.first();
    return options;
}

} // namespace wordring
