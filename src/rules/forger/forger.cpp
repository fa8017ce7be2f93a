#include "rules/forger/forger.h"

namespace wordring {

int Submission::points() const
{
    return verdict == Verdict::Ok ? reward.value_or(forgerPoints(word.size())) : -penalty;
}

const char* keyOf(ForgerRank value)
{
    constexpr std::array keys{"warming-up", "fair", "good", "great", "excellent", "perfect", "wordsmith"};
    const auto index = static_cast<std::size_t>(value);
    return index < keys.size() ? keys[index] : "";
}

ForgerSettings ForgerSettings::tidied() const
{
    if (rules().asksForOneWord)
        return {
            .rounds = rounds, .submissions = submissions, .gentle = gentle, .clockSeconds = clockSeconds, .mode = mode};
    return rules().limitsTries
               ? *this
               : ForgerSettings{.level = level, .rounds = rounds, .clockSeconds = clockSeconds, .mode = mode};
}

Submission& ForgerRound::add(const Word& word, std::optional<Verdict> verdict, int seat, const ModeRules& mode)
{
    Submission submission{word, verdict, seat, mode.penalty};
    if (mode.asksForOneWord)
        submission.reward = spellingPoints[std::min<std::size_t>(wordsPlayedBy(seat), spellingPoints.size() - 1)];
    return submissions.emplace_back(std::move(submission));
}

int ForgerRound::wordsPlayedBy(int seat) const
{
    return static_cast<int>(std::ranges::count(submissions, seat, &Submission::seat));
}

int ForgerRound::answersFoundBy(int seat) const
{
    return static_cast<int>(std::ranges::count_if(submissions, [&](const Submission& each) {
        return each.seat == seat && each.verdict == Verdict::Ok &&
               std::ranges::find(answers, each.word, &Answer::word) != answers.end();
    }));
}

bool ForgerRound::missesLongWord(int seat, const ModeRules& mode) const
{
    if (answers.empty() || (!mode.hasBlanks && answers.back().length < std::ssize(rack)))
        return false;
    return std::ranges::none_of(submissions, [&](const Submission& each) {
        return each.seat == seat && each.verdict == Verdict::Ok && std::ssize(each.word) >= answers.back().length;
    });
}

ForgerScore ForgerRound::scoreOf(int seat, int total, const ModeRules& mode) const
{
    ForgerScore score{.goal = goal(), .missedLongWord = missesLongWord(seat, mode)};
    for (const Submission& submission : submissions) {
        if (submission.seat != seat)
            continue;
        const int gain = std::max(submission.points(), -(total + score.points));
        score.points += gain;
        score.lost -= std::min(gain, 0);
        score.waived += gain - submission.points();
    }
    score.rank = rankOf(score.points, score.goal);
    if (mode.hasBlanks) {
        score.filled = answersFoundBy(seat);
        score.blanks = static_cast<int>(answers.size());
        // Rarer words fill no blank, so they raise the rank only once all are full.
        if (score.filled < score.blanks)
            score.rank = rankOf(score.filled, score.blanks);
    }
    if (score.lost + score.waived > 0)
        score.rank = std::min(score.rank, ForgerRank::Excellent);
    if (score.missedLongWord)
        score.rank = std::min(score.rank, ForgerRank::Great);
    return score;
}

ForgerRound ForgerRound::of(int seat) const
{
    ForgerRound own{rack, {}, best, target, passed, listWord, answers, written, article, boxes, away};
    std::ranges::copy_if(submissions, std::back_inserter(own.submissions),
                         [seat](const Submission& submission) { return submission.seat == seat; });
    return own;
}

Verdict ForgerRound::judge(const Word& word, const Lexicon& lexicon, const ModeRules& mode) const
{
    if (!lexicon.language().isLetters(word))
        return Verdict::NotLetters;
    if (!isOnRack(word, rack))
        return Verdict::NotOnRack;
    if (std::ssize(word) < mode.shortestWord)
        return Verdict::TooShort;
    if (mode.asksForOneWord ? word != listWord : !lexicon.find(word))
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

std::vector<ForgerScore> roundScores(const ForgerPlay& play, int seat)
{
    std::vector<ForgerScore> scores;
    scores.reserve(play.played.size());
    int total = 0;
    for (const ForgerRound& round : play.played)
        total += scores.emplace_back(round.scoreOf(seat, total, play.settings.rules())).points;
    return scores;
}

ForgerScore sumOf(std::span<const ForgerScore> rounds)
{
    ForgerScore sum;
    for (const ForgerScore& round : rounds) {
        for (const auto count : {&ForgerScore::points, &ForgerScore::lost, &ForgerScore::waived, &ForgerScore::goal,
                                 &ForgerScore::filled, &ForgerScore::blanks})
            sum.*count += round.*count;
    }
    sum.rank = sum.filled < sum.blanks ? rankOf(sum.filled, sum.blanks) : rankOf(sum.points, sum.goal);
    if (std::ranges::any_of(rounds, [](const ForgerScore& round) { return round.rank < ForgerRank::Perfect; }))
        sum.rank = std::min(sum.rank, ForgerRank::Excellent);
    return sum;
}

bool isOnRack(const Word& word, const Word& rack)
{
    return std::ranges::all_of(
        word, [&](Letter letter) { return std::ranges::count(word, letter) <= std::ranges::count(rack, letter); });
}

} // namespace wordring
