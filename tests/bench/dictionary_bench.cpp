// Measures the built-in dictionary: its size and coverage, and the processor time to open, solve, deal and build.
// Usage: dictionary_bench [LANGUAGE]

#include "rules/forger/rack_dealer.h"
#include "rules/forger/rack_solver.h"
#include "rules/keys.h"
#include "rules/wrestle/start_word.h"
#include "wordlists/dictionary.h"
#include "wordlists/glossary.h"

#include <QCoreApplication>

#include <cstdio>
#include <ctime>

using namespace wordring;

namespace {

/// The least of five runs.
double secondsFor(const std::function<void()>& work)
{
    std::clock_t least = std::numeric_limits<std::clock_t>::max();
    for (int run = 0; run < 5; ++run) {
        const std::clock_t start = std::clock();
        work();
        least = std::min(least, std::clock() - start);
    }
    return static_cast<double>(least) / CLOCKS_PER_SEC;
}

void reportWords(const Lexicon& lexicon)
{
    Glossary glossary;
    int roots = 0;
    int offensive = 0;
    int startWords = 0;
    int defined = 0;
    int everyday = 0;
    int everydayDefined = 0;
    std::vector<WordEntry> entries;
    lexicon.forEach({0, lexicon.size()}, [&](WordId id, WordView letters) {
        const std::string word = utf8Of(letters);
        const WordFacts facts = lexicon.facts(id);
        const auto definition = glossary.define(word, lexicon);
        const bool hasDefinition = definition && definition->has_value();
        roots += facts.root;
        offensive += facts.offensive;
        startWords += isGoodStartWord(letters, facts);
        defined += hasDefinition;
        everyday += facts.everyday();
        everydayDefined += facts.everyday() && hasDefinition;
        entries.push_back({word, facts.familiarity, facts.offensive, utf8Of(lexicon.rootOf(id))});
    });
    std::printf("%u words in %zu bytes: %d roots, %d everyday, %d start words, %d offensive\n", lexicon.size(),
                lexicon.image().size(), roots, everyday, startWords, offensive);
    std::printf("defined: %.2f%% of everyday words, %.1f%% of all\n", 100.0 * everydayDefined / everyday,
                100.0 * defined / lexicon.size());
    std::printf("build from sorted words: %.0f ms\n",
                1000 * secondsFor([&] { Lexicon::build(entries, lexicon.language()); }));
}

void reportRacks(const Lexicon& lexicon, LetterLevel level)
{
    constexpr double count = 20000;
    std::vector<Word> racks(static_cast<std::size_t>(count));
    const double dealing = secondsFor([&] {
        for (std::size_t round = 0; round < racks.size(); ++round)
            racks[round] = dealRack(lexicon, {.level = level}, Seed{1}, round);
    });
    double words = 0;
    const double solving = secondsFor([&] {
        words = 0;
        for (const Word& rack : racks)
            words += static_cast<double>(solveRack(rack, lexicon).size());
    });
    double fair = 0;
    double easy = 0;
    double rare = 0;
    for (const Word& rack : racks) {
        fair += isFairRack(rack, ForgerSettings{}.submissions, lexicon);
        rare += rack.find_first_of(lexicon.language().rareLetters) != std::string::npos;
        for (const Letter letter : rack)
            easy += isOnRack({&letter, 1}, lexicon.language().easyLetters);
    }
    std::printf(
        "%-6s %5.1f%% fair, %4.1f%% easy letters, %4.1f%% with a rare one, %3.0f words a rack; %.0f solved and %.0f "
        "dealt a second\n",
        keyOf(level), 100 * fair / count, 100 * easy / count / rackSize, 100 * rare / count, words / count,
        count / solving, count / dealing);
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const std::string language = argc > 1 ? argv[1] : "en";
    const Outcome<Dictionary> dictionary = openBuiltInDictionary(language);
    if (!dictionary) {
        std::fprintf(stderr, "%s\n", qUtf8Printable(dictionary.error().message));
        return 1;
    }
    reportWords(*dictionary->lexicon);
    std::printf("map and check: %.2f ms\n",
                1000 * secondsFor([&] { static_cast<void>(openBuiltInDictionary(language)); }));
    for (const LetterLevel level : {LetterLevel::Easy, LetterLevel::Medium, LetterLevel::Hard})
        reportRacks(*dictionary->lexicon, level);
    return 0;
}
