#include "rules/wrestle/start_word.h"

#include "rules/practice.h"
#include "rules/wrestle/balanced_words.h"
#include "rules/wrestle/options.h"

namespace wordring {
namespace {

constexpr int startWordDraws = 2000;

/// The worst first. All are zero for a word that meets the rules.
struct StartWordFaults {
    bool offensive = false;
    bool unpleasant = false;
    bool inflected = false;
    std::size_t lettersOff = 0;
    bool unfamiliar = false;
    /// Such as `gruesomely`, which is everyday only through its base.
    bool awkward = false;

    auto operator<=>(const StartWordFaults&) const = default;
};

StartWordFaults startWordFaults(WordView word, WordFacts facts)
{
    const std::size_t nearest = std::clamp<std::size_t>(word.size(), 5, 9);
    return {facts.offensive,   facts.unpleasant,
            !facts.root,       std::max(nearest, word.size()) - std::min(nearest, word.size()),
            !facts.everyday(), facts.familiarity <= Familiarity::Everyday};
}

} // namespace

bool isGoodStartWord(WordView word, WordFacts facts)
{
    return startWordFaults(word, facts) == StartWordFaults{};
}

bool isGift(const Word& start, const Lexicon& lexicon)
{
    const Wrestle position(start, 2, 1);
    // Well below the everyday grades, since some words that everybody knows are graded as uncommon.
    return Options(lexicon, position, {.offensive = true}).longestOverlap(start) > 5 ||
           Options(lexicon, position, {Familiarity::Uncommon, true}).longestOverlap(start) > 4;
}

std::optional<Word> practiceStartWord(const Lexicon& lexicon, Seed seed, std::size_t number,
                                      std::span<const WordId> plan)
{
    const Lexicon* list = lexicon.practiceList();
    return list ? wordInTurn(*list, wordsInTurn(*list, 1, maxWordLength, seed, plan), number) : std::nullopt;
}

Word dealStartWord(const Lexicon& lexicon, Seed seed, std::size_t number)
{
    if (std::optional<Word> word = practiceStartWord(lexicon, seed, number))
        return *word;
    Random random(seed, number);
    for (int draw = 0; draw < startWordDraws && lexicon.size() > 0; ++draw) {
        const WordId id = random.below(lexicon.size());
        if (const WordFacts facts = lexicon.facts(id);
            facts.everyday() && isGoodStartWord(lexicon.word(id), facts) && !isGift(lexicon.word(id), lexicon))
            return lexicon.word(id);
    }

    // The list has few good words or none, so choose evenly among its least faulty.
    std::vector<WordId> nearest;
    std::optional<StartWordFaults> least;
    lexicon.forEach({0, lexicon.size()}, [&](WordId id, WordView word) {
        const WordFacts facts = lexicon.facts(id);
        const StartWordFaults faults = startWordFaults(word, facts);
        if (facts.offensive || (least && faults > *least))
            return;
        if (std::exchange(least, faults) != faults)
            nearest.clear();
        nearest.push_back(id);
    });
    random.shuffle(nearest);
    nearest.resize(std::min<std::size_t>(nearest.size(), startWordDraws));
    const auto fair = std::ranges::find_if(nearest, [&](WordId id) { return !isGift(lexicon.word(id), lexicon); });
    if (nearest.empty())
        return lexicon.language().examples.overlap.start;
    return lexicon.word(fair != nearest.end() ? *fair : nearest.front());
}

namespace {

/// The known level words that the lexicon allows as a start, if it is near enough to the one that they were found in.
/// A word's balance rests on all the others, so it doesn't carry over to a player's own list.
std::vector<Word> knownLevelWords(const Lexicon& lexicon)
{
    const std::size_t size = lexicon.size();
    if (!lexicon.language().isEnglish() ||
        std::max(size, balancedDictionarySize) - std::min(size, balancedDictionarySize) > balancedDictionarySize / 50)
        return {};
    std::vector<Word> words;
    for (std::string_view rest = balancedWords; !rest.empty(); rest.remove_prefix(rest.find(' ') + 1)) {
        const Word word(rest.substr(0, rest.find(' ')));
        if (const auto id = lexicon.find(word);
            id && isGoodStartWord(word, lexicon.facts(*id)) && !isGift(word, lexicon))
            words.push_back(word);
    }
    return words;
}

int openingOverlap(const Lexicon& lexicon, const Word& word)
{
    const Wrestle position(word, 2, 1);
    const Options options(lexicon, position, inoffensiveWords);
    int longest = 0;
    for (const CardPlay& play : options.plays())
        longest = std::max(longest, options.longestOverlap(play.chain));
    return longest;
}

/// The first word dealt that no card play lets the first mover overlap by much, or else the nearest to that.
Word dealQuietStartWord(const Lexicon& lexicon, Seed seed)
{
    constexpr int quietOverlap = 3;
    std::size_t draws = 200;
    Word quietest;
    int least = maxWordLength + 1;
    for (std::size_t draw = 0; draw < draws && least > quietOverlap; ++draw) {
        const Word word = dealStartWord(lexicon, seed, draw);
        // A list that lacks good start words is slow to deal from.
        if (const auto id = lexicon.find(word); !id || !isGoodStartWord(word, lexicon.facts(*id)))
            draws = std::min<std::size_t>(draws, 10);
        if (const int overlap = openingOverlap(lexicon, word); overlap < least)
            std::tie(quietest, least) = std::tie(word, overlap);
    }
    return quietest;
}

} // namespace

Word dealBalancedStartWord(const Lexicon& lexicon, Seed seed, std::size_t number)
{
    if (std::optional<Word> word = practiceStartWord(lexicon, seed, number))
        return *word;
    Random random(seed, number);
    const std::vector<Word> known = knownLevelWords(lexicon);
    return known.empty() ? dealQuietStartWord(lexicon, Seed{random.next()}) : known[random.below(known.size())];
}

} // namespace wordring
