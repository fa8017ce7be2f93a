#include "cli/command.h"
#include "rules/forger/forger_rules.h"
#include "rules/forger/rack_dealer.h"
#include "rules/forger/rack_solver.h"
#include "rules/keys.h"
#include "rules/wrestle/start_word.h"
#include "wordlists/glossary.h"
#include "wordlists/word_list_import.h"

#include <QJsonArray>

#include <cstdio>
#include <iostream>

namespace wordring::cli {
namespace {

/// Answers for one word or rack, which is folded text.
using QueryHandler = std::function<Outcome<void>(const std::string& text, const Dictionary& dictionary)>;

std::string queryOf(const std::string& text, const Language& language)
{
    // English is not folded, and bytes that are no UTF-8 come back as they were.
    return language.isEnglish() ? normalized(text) : utf8Of(givenWord(QString::fromStdString(text), language));
}

/// A line ends with LF, CR or both.
Outcome<void> forEachInputLine(const QueryHandler& handle, const Dictionary& dictionary, const Language& language)
{
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    constexpr std::size_t longestLine = 1 << 16;
    std::ios::sync_with_stdio(false);
    std::string text;
    std::size_t line = 1;
    const auto badLine = [&](const QString& cause) {
        return Problem{"standard input: line " + QString::number(line) + ": " + cause};
    };
    const auto endLine = [&]() -> Outcome<void> {
        if (line == 1 && text.starts_with(byteOrderMark))
            text.erase(0, byteOrderMark.size());
        const std::string query = queryOf(std::exchange(text, {}), language);
        if (const Outcome<void> answered = query.empty() ? Outcome<void>() : handle(query, dictionary); !answered)
            return badLine(answered.error().message);
        ++line;
        return {};
    };
    for (char character = 0, previous = 0; std::cin.get(character); previous = character) {
        if (character != '\r' && character != '\n')
            text += character;
        else if (const Outcome<void> ended = character == '\r' || previous != '\r' ? endLine() : Outcome<void>();
                 !ended)
            return ended;
        if (text.size() > longestLine)
            return badLine(QString("it is far longer than a word, which has at most %1 letters").arg(maxWordLength));
        // A program that waits for each answer before it asks again must get it.
        if (text.empty() && std::cin.rdbuf()->in_avail() <= 0)
            std::fflush(stdout);
    }
    if (std::cin.bad())
        return badLine("it could not be read");
    return endLine();
}

Outcome<void> forEachQuery(Invocation& call, const QueryHandler& handle)
{
    if (!call.parse({}, 0, Invocation::anyCount))
        return call.status();
    const Outcome<Dictionary> dictionary = call.dictionary();
    if (!dictionary)
        return dictionary.error();
    // A list that Wordring saved brings its own language.
    const Language& language = dictionary->lexicon->language();
    if (call.operands().isEmpty())
        return forEachInputLine(handle, *dictionary, language);
    for (const QString& operand : call.operands()) {
        if (const Outcome<void> answered = handle(queryOf(operand.toStdString(), language), *dictionary); !answered)
            return answered;
    }
    return {};
}

/// Keeps what was typed to its own line and column.
std::string withoutControls(std::string text)
{
    std::ranges::replace_if(text, [](unsigned char character) { return character < ' '; }, ' ');
    return text;
}

const char* keyOfPart(PartOfSpeech part)
{
    switch (part) {
    case PartOfSpeech::Noun:
        return "noun";
    case PartOfSpeech::Verb:
        return "verb";
    case PartOfSpeech::Adjective:
        return "adjective";
    case PartOfSpeech::Adverb:
        return "adverb";
    case PartOfSpeech::Other:
        break;
    }
    return "other";
}

QJsonObject describeWord(const std::string& word, const Lexicon& lexicon, const std::optional<Definition>& definition)
{
    const std::optional<WordId> id = lexicon.find(word);
    const WordFacts facts = id ? lexicon.facts(*id) : WordFacts{};
    QJsonArray senses;
    if (definition) {
        for (const Sense& sense : definition->senses)
            senses.append(
                QJsonObject{{"part", keyOfPart(sense.partOfSpeech)}, {"text", QString::fromStdString(sense.text)}});
    }
    return {{"word", QString::fromStdString(word)},
            {"written", writtenText(Word(word), lexicon)},
            {"root", id ? QJsonValue(lettersText(lexicon.rootOf(*id))) : QJsonValue()},
            {"everyday", facts.everyday()},
            {"familiarity", static_cast<int>(facts.familiarity)},
            {"manners", facts.offensive    ? "offensive"
                        : facts.unpleasant ? "unpleasant"
                                           : "fine"},
            {"senses", senses}};
}

} // namespace

Outcome<void> runWords(Invocation& call)
{
    if (!call.parse({{"roots", "List only the root forms, which Word Wrestle accepts."}}, 0, 0))
        return call.status();
    const bool rootsOnly = call.isSet("roots");
    const Outcome<Dictionary> dictionary = call.dictionary();
    if (!dictionary)
        return dictionary.error();
    const auto lexicon = dictionary->lexicon;
    lexicon->forEach({0, lexicon->size()}, [&](WordId id, WordView word) {
        if (!rootsOnly || lexicon->facts(id).root)
            printLine(utf8Of(word));
    });
    return {};
}

Outcome<void> runCheck(Invocation& call)
{
    return forEachQuery(call, [](const std::string& word, const Dictionary& dictionary) -> Outcome<void> {
        const Lexicon& lexicon = *dictionary.lexicon;
        if (const std::optional<WordId> id = lexicon.find(word))
            printLine(word + (lexicon.facts(*id).root ? "\troot\t" : "\tinflection\t") + utf8Of(lexicon.rootOf(*id)));
        else
            printLine(withoutControls(word) + "\tunknown\t-");
        return {};
    });
}

Outcome<void> runDefine(Invocation& call)
{
    Glossary glossary;
    return forEachQuery(call, [&](const std::string& asked, const Dictionary& dictionary) -> Outcome<void> {
        const Lexicon& lexicon = *dictionary.lexicon;
        // An entry of a list to spell may be asked for as it is written.
        const Word entry =
            dictionary.ref.isSpelling() ? lettersOfEntry(QString::fromStdString(asked), lexicon.language()) : Word();
        const std::string word = dictionary.listWords().find(entry) ? utf8Of(entry) : asked;
        const Outcome<std::optional<Definition>> definition = glossary.define(word, lexicon);
        if (!definition)
            return definition.error();
        QJsonObject json = describeWord(word, lexicon, *definition);
        if (!dictionary.ref.isBuiltIn() && dictionary.listWords().find(word))
            json["clue"] = glossary.clue(word, dictionary);
        printJson(json);
        return {};
    });
}

Outcome<void> runSolve(Invocation& call)
{
    return forEachQuery(call, [](const std::string& rack, const Dictionary& dictionary) -> Outcome<void> {
        const Lexicon& lexicon = *dictionary.lexicon;
        const Word letters(rack);
        if (!lexicon.language().isLetters(letters) || letters.size() > maxWordLength) {
            const QString shown = QString::fromStdString(withoutControls(rack)).left(maxWordLength + 1);
            return Problem{
                QString("\"%1\" is not a rack, which is 1 to %2 letters from %3")
                    .arg(shown, QString::number(maxWordLength), alphabetText(lexicon.language(), u"a to z"))};
        }
        for (const RackWord& found : solveRack(letters, lexicon))
            printLine(rack + '\t' + utf8Of(found.word) + '\t' + std::to_string(found.points()));
        return {};
    });
}

Outcome<void> runDeal(Invocation& call)
{
    if (!call.parse({{"level", "For forger: easy, medium (the default) or hard.", "L"},
                     {"hidden-word", "For forger: only racks that spell an everyday seven-letter word."},
                     {"all-words", "For forger: the racks of All words, which spell 12 to 40 everyday words."},
                     {"balanced", "For wrestle: only words that give the first mover no advantage."},
                     {"seed", "Deal as a game with this seed does; by default, at random.", "N"},
                     {"count", "How many to deal; by default, 1.", "N"}},
                    1, 1))
        return call.status();
    const std::optional<GameKind> game = fromKey<GameKind>(call.operands().front().toStdString());
    if (!game)
        return call.misuse("deal takes forger or wrestle, not \"" + call.operands().front() + '"');
    const bool forger = game == forgerKind;
    for (const QString& foreign : forger ? QStringList{"balanced"} : QStringList{"level", "hidden-word", "all-words"}) {
        if (call.isSet(foreign))
            return call.misuse("--" + foreign + " is not an option of deal " + keyOf(*game));
    }
    if (call.isSet("spell") && call.isSet("all-words"))
        return call.misuse("give --spell or --all-words, not both");
    ForgerSettings settings{.hiddenWord = call.isSet("hidden-word"),
                            .mode = call.isSet("all-words") ? ForgerMode::AllWords : ForgerMode::Usual};
    if (call.isSet("spell"))
        settings.mode = ForgerMode::Spelling;
    if (call.isSet("level")) {
        const std::optional<LetterLevel> level = fromKey<LetterLevel>(call.value("level").toStdString());
        if (!level)
            return call.misuse("--level takes easy, medium or hard, not \"" + call.value("level") + '"');
        settings.level = *level;
    }
    const auto dealWord = call.isSet("balanced") ? dealBalancedStartWord : dealStartWord;
    const auto count = static_cast<std::size_t>(call.number("count", 1, 0, Invocation::anyCount));
    const Seed seed = call.seed();
    const Outcome<Dictionary> dictionary = call.dictionary();
    if (!dictionary)
        return dictionary.error();
    const auto lexicon = dictionary->lexicon;
    for (std::size_t number = 0; number < count && std::ferror(stdout) == 0; ++number)
        printLine(utf8Of(forger ? dealRack(*lexicon, settings, seed, number) : dealWord(*lexicon, seed, number)));
    return {};
}

} // namespace wordring::cli
