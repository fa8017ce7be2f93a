#pragma once

#include "base/random.h"
#include "rules/wrestle/wrestle.h"

namespace wordring {

/// The roots that a player can think of.
struct Vocabulary {
    Familiarity least = Familiarity::Unknown;
    bool offensive = false;
    /// Whether it takes in the words that show no meaning.
    bool unexplained = true;
    /// Whether it takes a long overlap with a word such as `nocturnally`, which people would understand but never say.
    bool contrived = true;

    bool has(WordFacts facts) const
    {
        return facts.root && facts.familiarity >= least && (offensive || !facts.offensive) &&
               (unexplained || !facts.unexplained);
    }
};

constexpr Vocabulary familiarWords{Familiarity::Everyday};
constexpr Vocabulary inoffensiveWords{};
constexpr Vocabulary explainedWords{.unexplained = false};

/// The ten card orders that can give different chains, fewest cards first. Mirror commutes with the other two.
const std::vector<CardOrder>& cardOrders();

/// The chain without its middle, which no word can reach whatever cards are played.
Word chainEnds(WordView chain);

/// A chain that the mover can make, and the cards that make it.
struct CardPlay {
    CardOrder cards;
    Word chain;
};

/// The first is the chain as it stands.
std::vector<CardPlay> cardPlays(WordView chain, Hand hand);

/// Finds words for one position straight from the lexicon, so it needs no tables.
class Options {
public:
    Options(const Lexicon& lexicon, const Wrestle& position, Vocabulary vocabulary);

    const std::vector<CardPlay>& plays() const { return m_plays; }

    /// Up to `count` playable words, picked at random, whose overlap with the chain is exactly `overlap`.
    std::vector<Word> sample(WordView chain, int overlap, std::size_t count, Random& random) const;
    /// The longest overlap that a playable word other than `except` has with the chain.
    int longestOverlap(WordView chain, WordView except = {}) const;
    bool hasWordFor(WordView chain) const;
    /// The longest overlap that one of the two tricks has with the chain: a word and an ending, or an everyday word
    /// that lies inside the chain's end. Fresh words refuses both.
    int longestTrick(WordView chain, WordView except) const;

private:
    bool knows(WordId id, std::size_t overlap) const;
    bool isPlayable(WordId id, const Word& word, WordView chain) const;

    const Lexicon& m_lexicon;
    const Wrestle& m_position;
    Vocabulary m_vocabulary;
    std::vector<CardPlay> m_plays;
};

/// The overlap and the points that a move of good form would have.
int overlapOf(const Wrestle& position, const Move& move);
int pointsOf(const Wrestle& position, const Move& move);

} // namespace wordring
