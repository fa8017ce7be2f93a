#include "rules/dealer.h"

#include <tuple>

namespace wordring {
namespace {

constexpr std::string_view easyLetters = "aetnrsio";
constexpr std::string_view rareLetters = "qxzj";
constexpr int minEverydayWords = 8;

/// The built-in dictionary needs a handful of draws; only a short list uses them up.
constexpr int blindDraws = 300;
constexpr int wordDraws = 300;

/// Roughly English frequencies. The rare letters are left out, since a level says how often they come.
constexpr std::string_view letterBag = "aaaaaaaaabbccccddddeeeeeeeeeeeeffggghhhiiiiiiiikllllmmmnnnnnnooooooopppr"
                                       "rrrrrsssssttttttuuuuvwwyy";

struct LevelRecipe {
    int minEasyLetters;
    int maxEasyLetters;
    int rarePercent;
};

constexpr std::array<LevelRecipe, 3> recipes{{{6, 7, 0}, {4, 5, 12}, {2, 4, 80}}};

bool isAmong(char letter, std::string_view letters)
{
    return letters.find(letter) != std::string_view::npos;
}

/// What one round asks of its rack.
struct RackOrder {
    LevelRecipe recipe;
    /// One of the rare letters, or none.
    std::string rare;
    int submissions;
};

/// How near a rack comes to its order, in falling importance. Counts stop at what is asked for.
struct RackMerit {
    bool polite = false;
    int playable = 0;
    int everyday = 0;
    int levelFit = 0;

    auto operator<=>(const RackMerit&) const = default;
};

RackMerit fullMerit(const RackOrder& order)
{
    return {true, std::max(order.submissions, minEverydayWords) + rackSize, minEverydayWords + rackSize, 0};
}

int levelFit(std::string_view rack, const RackOrder& order)
{
    const auto count = [&](std::string_view letters) {
        return static_cast<int>(std::ranges::count_if(rack, [&](char letter) { return isAmong(letter, letters); }));
    };
    const int easy = count(easyLetters);
    return -std::abs(easy - std::clamp(easy, order.recipe.minEasyLetters, order.recipe.maxEasyLetters)) -
           2 * std::abs(count(rareLetters) - static_cast<int>(order.rare.size()));
}

RackMerit meritOf(std::string_view rack, const RackOrder& order, const Lexicon& lexicon)
{
    RackMerit merit{.polite = true, .levelFit = levelFit(rack, order)};
    bool bonus = false;
    bool everydayBonus = false;
    lexicon.forEachSpelledBy(rack, [&](WordId id, std::string_view word) {
        const WordFacts facts = lexicon.facts(id);
        if (facts.offensive) {
            merit.polite &= word.size() < rack.size() && rack.find(word) == std::string_view::npos;
            return;
        }
        ++merit.playable;
        merit.everyday += facts.everyday() && word.size() > 1 ? 1 : 0;
        bonus |= word.size() >= bonusLength;
        everydayBonus |= word.size() >= bonusLength && facts.everyday();
    });
    // A bonus word counts for as much as a rackful of short ones.
    merit.playable = std::min(merit.playable, std::max(order.submissions, minEverydayWords)) + (bonus ? rackSize : 0);
    merit.everyday = std::min(merit.everyday, minEverydayWords) + (everydayBonus ? rackSize : 0);
    return merit;
}

/// Draws from the bag until the letter is of the wanted kind and would not be the rack's third of its sort.
char drawLetter(bool easy, std::string_view rack, Random& random)
{
    for (;;) {
        const char letter = letterBag[random.below(letterBag.size())];
        if (isAmong(letter, easyLetters) == easy && std::ranges::count(rack, letter) < 2)
            return letter;
    }
}

std::string drawBlind(const RackOrder& order, Random& random)
{
    const LevelRecipe& recipe = order.recipe;
    const int easyCount = recipe.minEasyLetters + random.below(recipe.maxEasyLetters - recipe.minEasyLetters + 1);
    std::string rack = order.rare == "q" ? "qu" : order.rare;
    for (int drawn = 0; rack.size() < rackSize; ++drawn)
        rack += drawLetter(drawn < easyCount, rack, random);
    return rack;
}

/// A rack that spells one of the list's words, filled up with what others lack.
std::string drawFromWords(const Lexicon& lexicon, Random& random)
{
    std::string rack;
    for (int tries = 0; tries < 40 && rack.size() < rackSize; ++tries) {
        const std::string word = lexicon.spell(random.below(lexicon.size()));
        std::string merged = rack;
        for (const char letter : word) {
            if (std::ranges::count(merged, letter) < std::ranges::count(word, letter))
                merged += letter;
        }
        if (merged.size() <= rackSize)
            rack = merged;
    }
    while (rack.size() < rackSize)
        rack += drawLetter(true, rack, random);
    return rack;
}

constexpr int startWordDraws = 2000;
/// For a list with no inoffensive word. A chain may start with any letters.
constexpr std::string_view lastResortStartWord = "start";

/// The worst first. All are zero for a word that meets the rules.
struct StartWordFaults {
    bool offensive = false;
    bool unpleasant = false;
    bool inflected = false;
    std::size_t lettersOff = 0;
    bool unfamiliar = false;

    auto operator<=>(const StartWordFaults&) const = default;
};

StartWordFaults startWordFaults(std::string_view word, WordFacts facts)
{
    const std::size_t nearest = std::clamp<std::size_t>(word.size(), 5, 9);
    return {facts.offensive, facts.unpleasant, !facts.root,
            std::max(nearest, word.size()) - std::min(nearest, word.size()), !facts.everyday()};
}

} // namespace

std::string dealRack(const Lexicon& lexicon, const ForgerSettings& settings, Seed seed, std::size_t round)
{
    Random random(seed, round);
    RackOrder order{recipes[static_cast<std::size_t>(settings.level)], {}, settings.submissions};
    if (random.percent(order.recipe.rarePercent))
        order.rare = rareLetters[random.below(rareLetters.size())];

    std::string best;
    RackMerit bestMerit;
    const int draws = blindDraws + (lexicon.size() > 0 ? wordDraws : 0);
    for (int draw = 0; draw < draws && bestMerit != fullMerit(order); ++draw) {
        std::string rack = draw < blindDraws ? drawBlind(order, random) : drawFromWords(lexicon, random);
        random.shuffle(rack);
        const RackMerit merit = meritOf(rack, order, lexicon);
        if (best.empty() || merit > bestMerit)
            std::tie(best, bestMerit) = std::tie(rack, merit);
    }
    return best;
}

bool isGoodStartWord(std::string_view word, WordFacts facts)
{
    return startWordFaults(word, facts) == StartWordFaults{};
}

std::string dealStartWord(const Lexicon& lexicon, Seed seed, std::size_t number)
{
    Random random(seed, number);
    for (int draw = 0; draw < startWordDraws && lexicon.size() > 0; ++draw) {
        const WordId id = random.below(lexicon.size());
        if (const WordFacts facts = lexicon.facts(id); facts.everyday() && isGoodStartWord(lexicon.spell(id), facts))
            return lexicon.spell(id);
    }

    // The list has few good words or none, so choose evenly among its least faulty.
    std::string chosen(lastResortStartWord);
    std::optional<StartWordFaults> least;
    WordId equals = 0;
    lexicon.forEach({0, lexicon.size()}, [&](WordId id, std::string_view word) {
        const WordFacts facts = lexicon.facts(id);
        const StartWordFaults faults = startWordFaults(word, facts);
        if (facts.offensive || (least && faults > *least))
            return;
        equals = faults == least ? equals + 1 : 1;
        least = faults;
        if (random.below(equals) == 0)
            chosen = word;
    });
    return chosen;
}

} // namespace wordring
