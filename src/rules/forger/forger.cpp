#include "rules/forger/forger.h"

#include <numeric>

namespace wordring {

int Submission::points() const
{
    return verdict == Verdict::Ok ? forgerPoints(word.size()) : -penaltyPoints;
}

ForgerRound ForgerRound::of(int seat) const
{
    ForgerRound own = *this;
    std::erase_if(own.submissions, [seat](const Submission& submission) { return submission.seat != seat; });
    return own;
}

Verdict ForgerRound::judge(const Word& word, const Lexicon& lexicon) const
{
    if (!lexicon.language().isLetters(word))
        return Verdict::NotLetters;
    if (!isOnRack(word, rack))
        return Verdict::NotOnRack;
    if (!lexicon.find(word))
        return Verdict::NotInDictionary;
    if (std::ranges::find(submissions, word, &Submission::word) != submissions.end())
        return Verdict::Repeated;
    return Verdict::Ok;
}

bool ForgerRound::hasFound(const Word& word) const
{
    return std::ranges::any_of(
        submissions, [&](const Submission& each) { return each.word == word && each.verdict == Verdict::Ok; });
}

int ForgerRound::wordPoints() const
{
    int sum = 0;
    for (const Submission& submission : submissions)
        sum += std::max(submission.points(), 0);
    return sum;
}

int ForgerRound::totalAfter(int total) const
{
    return std::accumulate(submissions.begin(), submissions.end(), total, addToTotal);
}

ForgerRank rankOf(int points, int target)
{
    using enum ForgerRank;
    if (points > target && target > 0)
        return Wordsmith;
    for (const auto& [rank, leastPercent] :
         {std::pair{Perfect, 100}, {Excellent, 90}, {Great, 75}, {Good, 55}, {Fair, 35}}) {
        if (points > 0 && std::int64_t{100} * points >= std::int64_t{leastPercent} * target)
            return rank;
    }
    return WarmingUp;
}

bool isOnRack(const Word& word, const Word& rack)
{
    return std::ranges::all_of(
        word, [&](Letter letter) { return std::ranges::count(word, letter) <= std::ranges::count(rack, letter); });
}

int addToTotal(int total, const Submission& submission)
{
    return std::max(0, total + submission.points());
}

} // namespace wordring
