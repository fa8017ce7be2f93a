// Usage: familiarity_bench FILE. Scores the grades against lines of "word<tab>share who know it<tab>Zipf frequency".

#include "support/lexicons.h"

#include <array>
#include <cstdio>
#include <fstream>
#include <numeric>

namespace {

using namespace wordring;

constexpr std::size_t gradeCount = static_cast<std::size_t>(Familiarity::Highest) + 1;

struct Norm {
    std::string word;
    double known = 0;
    double zipf = 0;
};

struct Tally {
    int words = 0;
    int knownBy75 = 0;
    int knownBy85 = 0;
    int knownBy95 = 0;
    double knownSum = 0;
    double zipfSum = 0;

    void add(const Norm& norm)
    {
        ++words;
        knownBy75 += norm.known >= 0.75;
        knownBy85 += norm.known >= 0.85;
        knownBy95 += norm.known >= 0.95;
        knownSum += norm.known;
        zipfSum += norm.zipf;
    }
};

double percent(double part, int whole)
{
    return 100 * part / std::max(whole, 1);
}

bool isGradedRoot(const WordFacts& facts)
{
    return facts.root && !facts.offensive;
}

void report(const char* title, const Lexicon& lexicon, const std::vector<Norm>& norms)
{
    std::array<Tally, gradeCount> at;
    std::array<Tally, gradeCount> atOrAbove;
    int wellKnown = 0;
    int refused = 0;
    for (const Norm& norm : norms) {
        const std::optional<WordId> id = lexicon.find(norm.word);
        wellKnown += norm.known >= 0.9;
        refused += norm.known >= 0.9 && !id;
        if (!id || !isGradedRoot(lexicon.facts(*id)))
            continue;
        const auto grade = static_cast<std::size_t>(lexicon.facts(*id).familiarity);
        at[grade].add(norm);
        for (std::size_t lower = 0; lower <= grade; ++lower)
            atOrAbove[lower].add(norm);
    }
    std::array<int, gradeCount> roots{};
    for (WordId id = 0; id < lexicon.size(); ++id)
        roots[static_cast<std::size_t>(lexicon.facts(id).familiarity)] += isGradedRoot(lexicon.facts(id));

    const Tally& everyday = atOrAbove[static_cast<std::size_t>(Familiarity::Everyday)];
    std::printf("%s\n", title);
    std::printf("  %.1f%% of the %d roots that 95%% know are everyday\n",
                percent(everyday.knownBy95, atOrAbove[0].knownBy95), atOrAbove[0].knownBy95);
    std::printf("  %.1f%% of the %d everyday roots are known by 85%%\n", percent(everyday.knownBy85, everyday.words),
                everyday.words);
    std::printf("  %d of the %d words that 90%% know are refused, names included\n", refused, wellKnown);
    std::printf("  grade  roots  in norms  mean known  mean Zipf | from here up: roots  known by 75%%\n");
    int rootsFromHere = 0;
    for (std::size_t grade = gradeCount - 1; grade > 0; --grade) {
        const Tally& tally = at[grade];
        rootsFromHere += roots[grade];
        std::printf("  %5zu %6d %9d %10.1f%% %10.2f | %19d %12.1f%%\n", grade, roots[grade], tally.words,
                    percent(tally.knownSum, tally.words), tally.zipfSum / std::max(tally.words, 1), rootsFromHere,
                    percent(atOrAbove[grade].knownBy75, atOrAbove[grade].words));
    }
}

} // namespace

int main(int argc, char** argv)
{
    std::ifstream file(argc == 2 ? argv[1] : "");
    if (!file) {
        std::fputs("Usage: familiarity_bench FILE, which must be readable\n", stderr);
        return 2;
    }
    std::vector<Norm> norms;
    for (Norm norm; file >> norm.word >> norm.known >> norm.zipf;)
        norms.push_back(norm);
    if (!file.eof()) {
        std::fprintf(stderr, "Line %zu is not a word and two numbers\n", norms.size() + 1);
        return 1;
    }
    const auto lexicon = test::fullLexicon();
    report("All words", *lexicon, norms);
    // Look only at the mistakes among the other words, and these stay a fair test.
    std::erase_if(norms,
                  [](const Norm& norm) { return std::accumulate(norm.word.begin(), norm.word.end(), 0) % 2 == 0; });
    report("The held-out half, whose letter codes add up to an odd number", *lexicon, norms);
    return 0;
}
