#include "rules/wrestle/balanced_start.h"

#include "rules/wrestle/balanced_words.h"
#include "rules/wrestle/options.h"
#include "rules/wrestle/start_word.h"

namespace wordring {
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
