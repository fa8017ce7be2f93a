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
/// How many blanks a rack of All words has, wherever the dictionary allows.
constexpr int minBlanks = 12;
constexpr int maxBlanks = 40;
constexpr int maxAllWordsRaceRounds = 10;
constexpr int spellingDecoys = 3;
/// For the first try, the second, and any later one.
inline constexpr std::array spellingPoints{10, 6, 3};

/// Add to the end, since game codes hold the number.
enum class ForgerMode {
    Usual,
    AllWords,
    /// Goes with ListUse::Spelling: see GameRules::fitToWords().
    Spelling,
};

/// All that differs between the modes. The defaults are the authors' rules.
struct ModeRules {
    int shortestWord = 1;
    /// What a wrong word costs.
    int penalty = penaltyPoints;
    /// Whether a round has a fixed number of submissions. If not, a wrong word is refused rather than kept.
    bool limitsTries = true;
    /// Whether the answers are on show as blanks. The rank then counts words, and filling the blanks ends the round.
    bool hasBlanks = false;
    /// Whether an endless game ends with a round whose long word was missed.
    bool hasStakes = false;
    /// Whether only the round's list word counts. It scores by the try, and ends that seat's round.
    bool asksForOneWord = false;
};

/// Indexed by ForgerMode.
inline constexpr std::array modeRules{
    ModeRules{},
    ModeRules{.shortestWord = 3, .penalty = 0, .limitsTries = false, .hasBlanks = true, .hasStakes = true},
    ModeRules{.penalty = 0, .asksForOneWord = true},
};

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
    /// What it costs if it is wrong.
    int penalty = penaltyPoints;
    /// What it scores if it is right; empty where that goes by its length.
    std::optional<int> reward;

    /// Before the floor of 0 applies.
    int points() const;
    bool operator==(const Submission&) const = default;
};

/// One of the words that make up a round's target.
struct Answer {
    /// Empty in the view of a seat that has yet to find it.
    Word word;
    int length = 0;

    bool operator==(const Answer&) const = default;
};

/// By share of the target, or of the blanks. Only rarer words can beat it.
enum class ForgerRank { WarmingUp, Fair, Good, Great, Excellent, Perfect, Wordsmith };

const char* keyOf(ForgerRank value);

/// How one seat did in a round, or in several. Every screen shows these numbers, so that they all agree.
struct ForgerScore {
    /// What the total gained: penalties count, as far as the floor of 0 let them.
    int points = 0;
    /// The penalties that were taken off, and those that the floor absorbed.
    int lost = 0;
    int waived = 0;
    int goal = 0;
    /// Both are 0 in a mode without blanks.
    int filled = 0;
    int blanks = 0;
    bool missedLongWord = false;
    ForgerRank rank = ForgerRank::WarmingUp;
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
    /// The everyday words that score the target, by length and then alphabetically. In All words they are the blanks.
    std::vector<Answer> answers;
    /// The list word as it is written, such as "ice cream". It is hidden whenever the list word is.
    std::string written;
    /// What the list has before the word, with its space: "der ".
    std::string article;
    /// In spelling, the shape of the answer: "___ _____".
    Word boxes;
    /// The seats whose guests weren't there, and tried nothing. Kept only for a round with a list word.
    std::set<int> away;

    std::string entry() const { return article + written; }
    /// Adds a seat's next word, worth what the mode gives for it.
    Submission& add(const Word& word, std::optional<Verdict> verdict, int seat, const ModeRules& mode);
    int wordsPlayedBy(int seat) const;
    int answersFoundBy(int seat) const;
    /// Whether the seat has played no word as long as the answer that uses every letter, or as the longest blank.
    bool missesLongWord(int seat, const ModeRules& mode) const;
    /// `total` is the seat's before this round.
    ForgerScore scoreOf(int seat, int total, const ModeRules& mode) const;

    /// The round as if that seat had played it alone, which is how each seat is judged and scored. The functions below
    /// are for such a round.
    ForgerRound of(int seat) const;
    Verdict judge(const Word& word, const Lexicon& lexicon, const ModeRules& mode = {}) const;
    bool hasFound(const Word& word) const;
    /// What the player is measured against: the target, or the best score with a list that has no everyday words.
    int goal() const { return target > 0 ? target : best; }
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
    ForgerMode mode = ForgerMode::Usual;

    const ModeRules& rules() const { return modeRules[static_cast<std::size_t>(mode)]; }
    /// With the defaults for whatever the mode has no use for, so that equal games have equal settings.
    ForgerSettings tidied() const;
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

/// By the share alone.
ForgerRank rankOf(int points, int target);

/// One for each round.
std::vector<ForgerScore> roundScores(const ForgerPlay& play, int seat);
/// The rounds together. That is Perfect only if each of them is.
ForgerScore sumOf(std::span<const ForgerScore> rounds);

/// Whether the rack has each letter at least as often as the word.
bool isOnRack(const Word& word, const Word& rack);

} // namespace wordring
