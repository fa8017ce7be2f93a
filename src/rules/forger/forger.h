#pragma once

#include "lexicon/lexicon.h"
#include "rules/move.h"

#include <set>

namespace wordring {

class GameRules;

constexpr int rackSize = 7;
constexpr int bonusLength = 5;
constexpr int bonusPoints = 5;
constexpr int penaltyPoints = 2;
constexpr int maxSubmissions = 20;

enum class LetterLevel { Easy, Medium, Hard };

constexpr const char* keyOf(LetterLevel value)
{
    switch (value) {
    case LetterLevel::Easy:
        return "easy";
    case LetterLevel::Medium:
        return "medium";
    case LetterLevel::Hard:
        return "hard";
    }
    return "";
}

struct Submission {
    /// Normalized.
    Word word;
    /// Empty only in a record whose file gave none, until GameRules::judgeAll() has seen it.
    std::optional<Verdict> verdict;
    int seat = 0;

    /// Before the floor of 0 applies.
    int points() const;
    bool operator==(const Submission&) const = default;
};

struct ForgerRound {
    Word rack;
    std::vector<Submission> submissions;
    /// The most that the round could score; 0 where that is not known.
    int best = 0;
    /// The most that everyday words could score; 0 where that is not known, or where the rack has none.
    int target = 0;
    /// The seats that have given up the rest of this round. Not kept once the round is over.
    std::set<int> passed;
    /// The word of the player's own list that the rack was dealt for; empty if there is none.
    Word listWord;

    /// The round as if that seat had played it alone, which is how each seat is judged and scored. The functions below
    /// are for such a round.
    ForgerRound of(int seat) const;
    Verdict judge(const Word& word, const Lexicon& lexicon) const;
    bool hasFound(const Word& word) const;
    /// What its valid words scored, leaving penalties aside.
    int wordPoints() const;
    /// What the player is measured against: the target, or the best score with a list that has no everyday words.
    int goal() const { return target > 0 ? target : best; }
    /// The running total after this round, given the total before it.
    int totalAfter(int total) const;
    bool operator==(const ForgerRound&) const = default;
};

struct ForgerSettings {
    LetterLevel level = LetterLevel::Medium;
    /// Empty for an endless game.
    std::optional<int> rounds = 5;
    int submissions = 3;
    /// Every rack spells an everyday seven-letter word.
    bool hiddenWord = false;
    /// A slip is refused at no cost.
    bool gentle = false;
    /// For each round; 0 for no clock.
    int clockSeconds = 0;

    bool operator==(const ForgerSettings&) const = default;
};

/// Word Forger's part of a record.
struct ForgerPlay {
    ForgerSettings settings;
    std::vector<ForgerRound> played;

    static constexpr auto entries = &ForgerPlay::played;
    static const GameRules& rules();
    bool operator==(const ForgerPlay&) const = default;
};

constexpr int forgerBonus(std::size_t length)
{
    return length >= bonusLength ? bonusPoints : 0;
}

/// What a valid word of this length scores.
constexpr int forgerPoints(std::size_t length)
{
    return static_cast<int>(length) + forgerBonus(length);
}

/// By share of the target. Only rarer words can beat it.
enum class ForgerRank { WarmingUp, Fair, Good, Great, Excellent, Perfect, Wordsmith };

ForgerRank rankOf(int points, int target);

/// Whether the rack has each letter at least as often as the word.
bool isOnRack(const Word& word, const Word& rack);

/// The running total after one more submission.
int addToTotal(int total, const Submission& submission);

} // namespace wordring
