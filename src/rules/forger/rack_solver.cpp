#include "rules/forger/rack_solver.h"

#include "rules/forger/spelling.h"
#include "rules/practice.h"

#include <tuple>

namespace wordring {
namespace {

std::vector<RackWord> inoffensiveWordsOf(const Word& rack, const Lexicon& lexicon, const ModeRules& mode)
{
    std::vector<RackWord> words = solveRack(rack, lexicon);
    std::erase_if(words, [&](const RackWord& found) {
        return found.facts.offensive || std::ssize(found.word) < mode.shortestWord;
    });
    return words;
}

std::vector<RackWord> topWords(std::vector<RackWord> words, const ForgerSettings& settings, Familiarity least)
{
    std::erase_if(words, [least](const RackWord& word) { return word.facts.familiarity < least; });
    std::ranges::stable_sort(words, std::greater{},
                             [](const RackWord& word) { return std::pair(word.points(), word.facts.familiarity); });
    if (settings.rules().limitsTries)
        words.resize(std::min<std::size_t>(words.size(), std::max(settings.submissions, 0)));
    return words;
}

/// `words` come best first.
std::vector<RackWord> blanksAmong(std::vector<RackWord> words, const Lexicon& lexicon, const Word& listWord)
{
    // A list word may be one that is otherwise never revealed.
    if (const auto id = lexicon.find(listWord); id && lexicon.facts(*id).offensive)
        words.insert(words.begin(), {listWord, lexicon.facts(*id)});
    const auto isWanted = [&](const RackWord& word) {
        return word.word == listWord || isBlank(word.word, word.facts, lexicon);
    };
    // Where a long list has too few everyday words, those that only it knows stand in.
    const bool scarce = std::ranges::count_if(words, isWanted) < minBlanks;
    std::erase_if(words, [&](const RackWord& word) {
        return !isWanted(word) && (!scarce || word.facts.familiarity != Familiarity::Unknown);
    });
    if (words.size() > maxBlanks) {
        const std::size_t longest = words.front().word.size();
        std::ranges::stable_sort(words, std::greater{}, [&](const RackWord& word) {
            return std::tuple(word.word == listWord, word.word.size() == longest, word.facts.familiarity);
        });
        words.resize(maxBlanks);
        std::ranges::stable_sort(words, std::greater{}, &RackWord::points);
    }
    return words;
}

std::vector<RackWord> targetAmong(std::vector<RackWord> words, const ForgerSettings& settings, const Lexicon& lexicon,
                                  const Word& listWord)
{
    return settings.rules().hasBlanks ? blanksAmong(std::move(words), lexicon, listWord)
                                      : topWords(std::move(words), settings, Familiarity::Everyday);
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

std::vector<RackWord> bestWords(const Word& rack, const ForgerSettings& settings, const Lexicon& lexicon)
{
    return topWords(inoffensiveWordsOf(rack, lexicon, settings.rules()), settings, Familiarity::Unknown);
}

std::vector<RackWord> targetWords(const Word& rack, const ForgerSettings& settings, const Lexicon& lexicon,
                                  const Word& listWord)
{
    return targetAmong(inoffensiveWordsOf(rack, lexicon, settings.rules()), settings, lexicon, listWord);
}

bool isBlank(WordView word, WordFacts facts, const Lexicon& lexicon)
{
    return facts.everyday() || lexicon.size() <= maxShortListWords ||
           (lexicon.practiceList() && lexicon.practiceList()->find(word));
}

int pointsOf(const std::vector<RackWord>& words)
{
    int points = 0;
    for (const RackWord& word : words)
        points += word.points();
    return points;
}

ForgerRound freshRound(const Word& rack, const ForgerSettings& settings, const Lexicon& lexicon, const Word& listWord)
{
    ForgerRound round{
        .rack = rack, .listWord = listWord, .written = lexicon.written(listWord), .article = lexicon.article(listWord)};
    if (settings.rules().asksForOneWord) {
        round.best = round.target = spellingPoints.front();
        round.boxes = boxesOf(round.written, listWord);
        return round;
    }
    const std::vector<RackWord> words = inoffensiveWordsOf(rack, lexicon, settings.rules());
    const std::vector<RackWord> target = targetAmong(words, settings, lexicon, listWord);
    round.best = pointsOf(topWords(words, settings, Familiarity::Unknown));
    round.target = pointsOf(target);
    for (const RackWord& word : target)
        round.answers.push_back({word.word, static_cast<int>(word.word.size())});
    std::ranges::sort(round.answers, {}, [](const Answer& answer) { return std::tie(answer.length, answer.word); });
    return round;
}

std::vector<RackWord> missedWords(const ForgerRound& round, const Lexicon& lexicon, const ModeRules& mode)
{
    std::vector<RackWord> words = inoffensiveWordsOf(round.rack, lexicon, mode);
    std::erase_if(words, [&](const RackWord& word) {
        return std::ranges::find(round.submissions, word.word, &Submission::word) != round.submissions.end();
    });
    std::ranges::stable_sort(words, std::greater{}, [](const RackWord& word) {
        return std::tuple(word.facts.everyday(), word.points(), word.facts.familiarity);
    });
    return words;
}

std::vector<RackWord> raisingWords(const ForgerRound& round, const ForgerSettings& settings, const Lexicon& lexicon)
{
    if (settings.rules().asksForOneWord)
        return {};
    if (settings.rules().hasBlanks) {
        std::vector<RackWord> rest;
        for (const Answer& answer : round.answers) {
            const std::optional<WordId> id = lexicon.find(answer.word);
            if (!answer.word.empty() && !round.hasFound(answer.word))
                rest.push_back({answer.word, id ? lexicon.facts(*id) : WordFacts{}});
        }
        std::ranges::stable_sort(rest, std::greater{},
                                 [](const RackWord& word) { return std::pair(word.points(), word.facts.familiarity); });
        return rest;
    }
    int weakest = std::ssize(round.submissions) < settings.submissions ? 0 : forgerPoints(maxWordLength);
    for (const Submission& submission : round.submissions)
        weakest = std::min(weakest, submission.points());
    std::vector<RackWord> words = missedWords(round, lexicon);
    std::erase_if(words,
                  [weakest](const RackWord& word) { return !word.facts.everyday() || word.points() <= weakest; });
    return words;
}

} // namespace wordring
