// Usage: root_forms_bench FILE [LANGUAGE]. Scores the root forms against lines of "word<tab>root|inflection|both".

#include "support/lexicons.h"
#include "system/letters.h"

#include <cstdio>
#include <fstream>
#include <map>
#include <numeric>

namespace {

struct Tally {
    int words = 0;
    int right = 0;
    int unknown = 0;
};

void report(const char* title, const std::map<std::string, Tally>& tallies)
{
    std::printf("%s\n", title);
    for (const auto& [label, tally] : tallies) {
        std::printf("  %-10s %6.2f%% right, %d of %d; %d more are not in the dictionary\n", label.c_str(),
                    100.0 * tally.right / std::max(tally.words, 1), tally.right, tally.words, tally.unknown);
    }
}

} // namespace

int main(int argc, char** argv)
{
    std::ifstream file(argc >= 2 ? argv[1] : "");
    const auto& language = wordring::Language::of(argc == 3 ? argv[2] : "en");
    const auto lexicon =
        language.isEnglish() ? wordring::test::fullLexicon() : wordring::test::lexiconIn(language.code);
    if (!file || !lexicon) {
        std::fputs("Usage: root_forms_bench FILE [LANGUAGE], with a readable file and a language that is built\n",
                   stderr);
        return 2;
    }

    std::map<std::string, Tally> all;
    std::map<std::string, Tally> heldOut;
    for (std::string word, label; file >> word >> label;) {
        const std::optional<wordring::WordId> id =
            lexicon->find(wordring::givenWord(QString::fromStdString(word), language));
        const auto count = [&](Tally& tally) {
            ++(id ? tally.words : tally.unknown);
            tally.right += id && lexicon->facts(*id).root == (label != "inflection");
        };
        count(all[label]);
        // Look only at the mistakes among the other words, and these stay a fair test.
        if (std::accumulate(word.begin(), word.end(), 0) % 2 != 0)
            count(heldOut[label]);
    }
    report("All words", all);
    report("The held-out half, whose letter codes add up to an odd number", heldOut);
    return 0;
}
