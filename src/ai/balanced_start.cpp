#include "ai/balanced_start.h"

#include "ai/options.h"
#include "rules/dealer.h"

namespace wordring {
namespace {

int openingOverlap(const Lexicon& lexicon, const std::string& word)
{
    const Wrestle position(word, 2, 1);
    const Options options(lexicon, position, inoffensiveWords);
    int longest = 0;
    for (const CardPlay& play : options.plays())
        longest = std::max(longest, options.longestOverlap(play.chain));
    return longest;
}

} // namespace

std::string dealBalancedStartWord(const Lexicon& lexicon, Seed seed, std::size_t number)
{
    constexpr std::size_t tries = 100;
    std::string word;
    for (std::size_t attempt = 0; attempt < tries; ++attempt) {
        word = dealStartWord(lexicon, seed, number * tries + attempt);
        if (openingOverlap(lexicon, word) <= 3)
            break;
    }
    return word;
}

} // namespace wordring
