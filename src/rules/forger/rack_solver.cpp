#include "rules/forger/rack_solver.h"

#include <tuple>

namespace wordring {
namespace {

std::vector<RackWord> inoffensiveWords(const Word& rack, const Lexicon& lexicon)
{
    std::vector<RackWord> words = solveRack(rack, lexicon);
    std::erase_if(words, [](const RackWord& found) { return found.facts.offensive; });
    return words;
}

std::vector<RackWord> topWords(std::vector<RackWord> words, int submissions, Familiarity least)
{
    std::erase_if(words, [least](const RackWord& word) { return word.facts.familiarity < least; });
    std::ranges::stable_sort(words, std::greater{},
                             [](const RackWord& word) { return std::pair(word.points(), word.facts.familiarity); });
    words.resize(std::min<std::size_t>(words.size(), std::max(submissions, 0)));
    return words;
}

} // namespace

std::vector<RackWord> solveRack(const Word& rack, const Lexicon& lexicon)
{
    struct Found {
        std::array<Letter, maxWordLength> letters;
        std::size_t length;
        WordId id;
    };
    std::vector<Found> found;
    found.reserve(256);
    lexicon.forEachSpelledBy(rack, [&](WordId id, WordView word) {
        found.push_back({{}, word.size(), id});
        std::ranges::copy(word, found.back().letters.begin());
    });

    // Points rise with length and the words came alphabetically, so a counting sort by length orders them.
    std::array<std::size_t, maxWordLength + 1> places{};
    for (const Found& word : found)
        ++places[word.length - 1];
    for (std::size_t length = maxWordLength; length-- > 0;)
        places[length] += places[length + 1];
    std::vector<RackWord> words(found.size());
    for (const Found& word : found) {
        RackWord& placed = words[places[word.length]++];
        placed.word.append(word.letters.data(), word.length);
        placed.facts = lexicon.facts(word.id);
    }
    return words;
}

std::vector<RackWord> bestWords(const Word& rack, int submissions, const Lexicon& lexicon)
{
    return topWords(inoffensiveWords(rack, lexicon), submissions, Familiarity::Unknown);
}

std::vector<RackWord> targetWords(const Word& rack, int submissions, const Lexicon& lexicon)
{
    return topWords(inoffensiveWords(rack, lexicon), submissions, Familiarity::Everyday);
}

int pointsOf(const std::vector<RackWord>& words)
{
    int points = 0;
    for (const RackWord& word : words)
        points += word.points();
    return points;
}

ForgerRound freshRound(const Word& rack, int submissions, const Lexicon& lexicon)
{
    const std::vector<RackWord> words = inoffensiveWords(rack, lexicon);
    return {.rack = rack,
            .best = pointsOf(topWords(words, submissions, Familiarity::Unknown)),
            .target = pointsOf(topWords(words, submissions, Familiarity::Everyday))};
}

std::vector<RackWord> missedWords(const ForgerRound& round, const Lexicon& lexicon)
{
    std::vector<RackWord> words = inoffensiveWords(round.rack, lexicon);
    std::erase_if(words, [&](const RackWord& word) {
        return std::ranges::find(round.submissions, word.word, &Submission::word) != round.submissions.end();
    });
    std::ranges::stable_sort(words, std::greater{}, [](const RackWord& word) {
        return std::tuple(word.facts.everyday(), word.points(), word.facts.familiarity);
    });
    return words;
}

std::vector<RackWord> raisingWords(const ForgerRound& round, int submissions, const Lexicon& lexicon)
{
    int weakest = std::ssize(round.submissions) < submissions ? 0 : forgerPoints(maxWordLength);
    for (const Submission& submission : round.submissions)
        weakest = std::min(weakest, submission.points());
    std::vector<RackWord> words = missedWords(round, lexicon);
    std::erase_if(words,
                  [weakest](const RackWord& word) { return !word.facts.everyday() || word.points() <= weakest; });
    return words;
}

} // namespace wordring
