#include "ai/balanced_start.h"
#include "cli/command.h"
#include "rules/dealer.h"
#include "rules/keys.h"
#include "rules/rack_solver.h"
#include "wordlists/glossary.h"

#include <QJsonArray>

#include <cstdio>
#include <iostream>

namespace wordring::cli {
namespace {

/// Gets the text, normalized, and the number of its line on standard input, or 0 for an operand.
using QueryHandler = std::function<void(const std::string& text, std::size_t line)>;

Failure badQuery(std::size_t line, const QString& cause)
{
    return {ExitStatus::BadInput, line == 0 ? cause : "standard input: line " + QString::number(line) + ": " + cause};
}

/// A line ends with LF, CR or both.
void forEachInputLine(const QueryHandler& handle)
{
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    constexpr std::size_t longestLine = 1 << 16;
    std::ios::sync_with_stdio(false);
    std::string text;
    std::size_t line = 1;
    const auto endLine = [&] {
        if (line == 1 && text.starts_with(byteOrderMark))
            text.erase(0, byteOrderMark.size());
        if (const std::string query = normalized(text); !query.empty())
            handle(query, line);
        text.clear();
        ++line;
    };
    for (char character = 0, previous = 0; std::cin.get(character); previous = character) {
        if (character != '\r' && character != '\n')
            text += character;
        else if (character == '\r' || previous != '\r')
            endLine();
        if (text.size() > longestLine)
            throw badQuery(line,
                           QString("it is far longer than a word, which has at most %1 letters").arg(maxWordLength));
        // A program that waits for each answer before it asks again must get it.
        if (text.empty() && std::cin.rdbuf()->in_avail() <= 0)
            std::fflush(stdout);
    }
    if (std::cin.bad())
        throw badQuery(line, "it could not be read");
    endLine();
}

void forEachQuery(const Invocation& call, const QueryHandler& handle)
{
    if (call.operands().isEmpty())
        return forEachInputLine(handle);
    for (const QString& operand : call.operands())
        handle(normalized(operand.toStdString()), 0);
}

/// Keeps what was typed to its own line and column.
std::string withoutControls(std::string text)
{
    std::ranges::replace_if(
        text, [](unsigned char character) { return character < ' '; }, ' ');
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

QJsonObject describeWord(const std::string& word, const Lexicon& lexicon, Glossary& glossary)
{
    const std::optional<WordId> id = lexicon.find(word);
    const WordFacts facts = id ? lexicon.facts(*id) : WordFacts{};
    QJsonArray senses;
    if (const auto definition = glossary.define(word, lexicon)) {
        for (const Sense& sense : definition->senses)
            senses.append(
                QJsonObject{{"part", keyOfPart(sense.partOfSpeech)}, {"text", QString::fromStdString(sense.text)}});
    }
    return {{"word", QString::fromStdString(word)},
            {"root", id ? QJsonValue(QString::fromStdString(lexicon.rootOf(*id))) : QJsonValue()},
            {"everyday", facts.everyday()},
            {"familiarity", static_cast<int>(facts.familiarity)},
            {"manners", facts.offensive    ? "offensive"
                        : facts.unpleasant ? "unpleasant"
                                           : "fine"},
            {"senses", senses}};
}

} // namespace

void runWords(Invocation& call)
{
    call.parse({{"roots", "List only the root forms, which Word Wrestle accepts."}}, 0, 0);
    const bool rootsOnly = call.isSet("roots");
    const auto lexicon = call.dictionary().lexicon;
    lexicon->forEach({0, lexicon->size()}, [&](WordId id, std::string_view word) {
        if (!rootsOnly || lexicon->facts(id).root)
            printLine(word);
    });
}

void runCheck(Invocation& call)
{
    call.parse({}, 0, Invocation::anyCount);
    const auto lexicon = call.dictionary().lexicon;
    forEachQuery(call, [&](const std::string& word, std::size_t) {
        if (const std::optional<WordId> id = lexicon->find(word))
            printLine(word + (lexicon->facts(*id).root ? "\troot\t" : "\tinflection\t") + lexicon->rootOf(*id));
        else
            printLine(withoutControls(word) + "\tunknown\t-");
    });
}

void runDefine(Invocation& call)
{
    call.parse({}, 0, Invocation::anyCount);
    const auto lexicon = call.dictionary().lexicon;
    Glossary glossary;
    forEachQuery(call, [&](const std::string& word, std::size_t) {
        const QJsonObject json = describeWord(word, *lexicon, glossary);
        if (glossary.problem())
            throw Failure{ExitStatus::BadInput, glossary.problem()->message};
        printJson(json);
    });
}

void runSolve(Invocation& call)
{
    call.parse({}, 0, Invocation::anyCount);
    const auto lexicon = call.dictionary().lexicon;
    forEachQuery(call, [&](const std::string& rack, std::size_t line) {
        if (!lexicon->language().isLetters(rack) || rack.size() > maxWordLength) {
            const QString shown = QString::fromStdString(withoutControls(rack)).left(maxWordLength + 1);
            throw badQuery(line, QString("\"%1\" is not a rack, which is 1 to %2 letters from a to z")
                                     .arg(shown, QString::number(maxWordLength)));
        }
        for (const RackWord& found : solveRack(rack, *lexicon))
            printLine(rack + '\t' + found.word + '\t' + std::to_string(found.points()));
    });
}

void runDeal(Invocation& call)
{
    call.parse({{"level", "For forger: easy, medium (the default) or hard.", "L"},
                {"balanced", "For wrestle: only words that give the first mover no advantage."},
                {"seed", "Deal as a game with this seed does; by default, at random.", "N"},
                {"count", "How many to deal; by default, 1.", "N"}},
               1, 1);
    const std::optional<GameKind> game = fromKey<GameKind>(call.operands().front().toStdString());
    if (!game)
        throw Failure{ExitStatus::WrongUsage, "deal takes forger or wrestle, not \"" + call.operands().front() + '"'};
    const bool forger = game == GameKind::Forger;
    if (const QString foreign = forger ? "balanced" : "level"; call.isSet(foreign))
        throw Failure{ExitStatus::WrongUsage, "--" + foreign + " is not an option of deal " + keyOf(*game)};
    ForgerSettings settings;
    if (call.isSet("level")) {
        const std::optional<LetterLevel> level = fromKey<LetterLevel>(call.value("level").toStdString());
        if (!level)
            throw Failure{ExitStatus::WrongUsage,
                          "--level takes easy, medium or hard, not \"" + call.value("level") + '"'};
        settings.level = *level;
    }
    const auto dealWord = call.isSet("balanced") ? dealBalancedStartWord : dealStartWord;
    const auto count = static_cast<std::size_t>(call.number("count", 1, 0, Invocation::anyCount));
    const Seed seed = call.seed();
    const auto lexicon = call.dictionary().lexicon;
    for (std::size_t number = 0; number < count && std::ferror(stdout) == 0; ++number)
        printLine(forger ? dealRack(*lexicon, settings, seed, number) : dealWord(*lexicon, seed, number));
}

} // namespace wordring::cli
