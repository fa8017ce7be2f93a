#include "rules/wrestle/start_word.h"

#include "rules/list_order.h"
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

} // namespace wordring
