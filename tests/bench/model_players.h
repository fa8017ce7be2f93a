#pragma once

#include "ai/levels.h"

#include <array>
#include <fstream>

namespace wordring::test {

/// How many people know a word, and its Zipf frequency.
struct WordNorm {
    double known = 0;
    double zipf = 0;
    /// False if the figures are borrowed from another word of the same grade.
    bool listed = false;
};

/// A norm for each word id, from lines of "word<tab>share who know it<tab>Zipf frequency". Empty if the file lists
/// none.
inline std::vector<WordNorm> readWordNorms(const Lexicon& lexicon, const char* path)
{
    constexpr std::size_t grades = static_cast<std::size_t>(Familiarity::Highest) + 1;
    std::vector<WordNorm> norms(lexicon.size());
    std::array<std::vector<WordNorm>, grades> ofGrade;
    const auto gradeOf = [&](WordId id) { return static_cast<std::size_t>(lexicon.facts(id).familiarity); };
    std::ifstream file(path);
    std::string word;
    for (WordNorm norm{.listed = true}; file >> word >> norm.known >> norm.zipf;) {
        if (const auto id = lexicon.find(word); id && lexicon.facts(*id).root)
            ofGrade[gradeOf(*id)].push_back(norms[*id] = norm);
    }
    if (word.empty())
        return {};
    // The norms list few of the rarest words, and flatter them.
    Random random(Seed{1});
    for (WordId id = 0; id < lexicon.size(); ++id) {
        const std::vector<WordNorm>& peers = ofGrade[gradeOf(id)];
        if (!norms[id].listed && !peers.empty() && lexicon.facts(id).familiarity >= Familiarity::Bookish) {
            norms[id] = peers[random.below(peers.size())];
            norms[id].listed = false;
        }
    }
    return norms;
}

/// A guess at a kind of person, not a measurement of one. On each turn a word comes to mind with the chance
/// known * recall * min(1, (Zipf - rarest) / 2), and it plays the longest overlap that did, with no cards.
struct ModelPlayer {
    const char* name;
    double rarest;
    double recall;
    /// Whether it also tries the last word with each stock ending, and each familiar word that ends that word.
    bool knowsTricks = false;

    Move move(const Lexicon& lexicon, const std::vector<WordNorm>& norms, const Wrestle& position, Seed seed) const
    {
        Move best = recalledMove(lexicon, norms, position, seed);
        const auto weigh = [&](const Move& move) {
            if (position.judge(move, lexicon).verdict == Verdict::Ok &&
                pointsOf(position, move) > pointsOf(position, best))
                best = move;
        };
        const Word& last = position.turns().empty() ? position.start() : position.turns().back().move.word;
        for (const char* ending :
             {"ly", "ally", "ness", "er", "ment", "ful", "less", "al", "ity", "ism", "ist", "ship"}) {
            if (knowsTricks)
                weigh({{}, last + Word(ending)});
        }
        for (std::size_t start = 1; knowsTricks && start < last.size(); ++start) {
            if (const auto id = lexicon.find(WordView(last).substr(start)); id && lexicon.facts(*id).everyday())
                weigh({{}, lexicon.word(*id)});
        }
        return best;
    }

    Move recalledMove(const Lexicon& lexicon, const std::vector<WordNorm>& norms, const Wrestle& position,
                      Seed seed) const
    {
        constexpr int scale = 1'000'000;
        Random random(seed, position.turnsPlayed());
        const Word& chain = position.chain().letters();
        for (int overlap = static_cast<int>(std::min(chain.size(), maxWordLength)); overlap >= 0; --overlap) {
            const WordRange range = lexicon.withPrefix(WordView(chain).substr(chain.size() - overlap));
            std::vector<WordId> inMind;
            for (WordId id = range.begin; id < range.end; ++id) {
                const double chance = norms[id].known * recall * std::min(1.0, (norms[id].zipf - rarest) / 2);
                if (chance > 0 && random.below(scale) < chance * scale && inoffensiveWords.has(lexicon.facts(id)))
                    inMind.push_back(id);
            }
            random.shuffle(inMind);
            for (const WordId id : inMind) {
                const Word word = lexicon.word(id);
                if (position.chain().overlap(word) == overlap &&
                    position.judge({{}, word}, lexicon).verdict == Verdict::Ok)
                    return {{}, word};
            }
        }
        return {};
    }
};

constexpr std::array modelPlayers{ModelPlayer{"child", 4.0, 0.25},
                                  ModelPlayer{"child with two tricks", 4.0, 0.25, true},
                                  ModelPlayer{"casual", 3.0, 0.4}, ModelPlayer{"keen", 1.5, 0.7}};

} // namespace wordring::test
