// Prints src/rules/wrestle/balanced_words.h: the start words on which the first mover leads by at most a point, whether
// the search looks 2, 4, 6 or 8 turns ahead. It is repeatable, and takes some minutes.

#include "ai/expert.h"
#include "rules/forger/rack_dealer.h"
#include "rules/wrestle/start_word.h"
#include "support/lexicons.h"

#include <cstdio>

using namespace wordring;

namespace {

bool looksLevel(const Lexicon& lexicon, const search::WordIndex& index, const Word& word)
{
    constexpr int mostLead = 1;
    constexpr int mostGuessedLead = 5;
    const Wrestle position(word, 2, WrestleSettings{}.rounds);
    ScoredMove best = *firstGuess(lexicon, position, inoffensiveWords, Seed{});
    if (best.value > mostGuessedLead)
        return false;
    search::Duel duel(index, position, Seed{}, {.threads = 1});
    for (const int horizon : {2, 4, 6, 8}) {
        best = duel.improve(best, {horizon, 3})->best;
        if (best.value > mostLead)
            return false;
    }
    return true;
}

} // namespace

int main()
{
    const auto lexicon = test::fullLexicon();
    const auto index = search::WordIndex::build(*lexicon, {});
    std::string words;
    lexicon->forEach({0, lexicon->size()}, [&](WordId id, WordView letters) {
        const std::string word = utf8Of(letters);
        if (isGoodStartWord(letters, lexicon->facts(id)) && looksLevel(*lexicon, *index, word))
            words.append(word).append(" ");
    });
    std::printf("#pragma once\n\n#include <string_view>\n\n// Written by balanced_words_bench.\n\n"
                "namespace wordring {\n\n"
                "/// The size of the dictionary in which the words were found.\n"
                "constexpr std::size_t balancedDictionarySize = %u;\n\n"
                "/// Each is followed by a space.\n"
                "constexpr std::string_view balancedWords = \"%s\";\n\n} // namespace wordring\n",
                lexicon->size(), words.c_str());
}
