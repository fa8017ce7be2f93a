#include "ai/racer.h"

#include "ai/levels.h"
#include "rules/forger/rack_solver.h"
#include "rules/forger/spelling.h"
#include "rules/game_rules.h"

namespace wordring {
namespace {

using std::chrono::milliseconds;

/// With its letters in view, even the lowest level sees a word this often.
constexpr int seenOnRackPercent = 10;
/// An AI stops this much short of the clock, so that no delay in saving or sending costs it a word.
constexpr int usedClockPercent = 90;

const LevelRow& rowOfSeat(const GameRecord& view, int seat)
{
    return rowOf(view.players[seat].level.value_or(Level::Lowest));
}

/// The best word that the level knows and doesn't overlook, or else the least that it knows.
Move bestWordSeen(const LevelRow& level, const ForgerRound& round, const Lexicon& lexicon, Random random)
{
    std::vector<RackWord> words = missedWords(round, lexicon);
    std::ranges::stable_sort(words, std::greater{}, &RackWord::points);
    for (const Vocabulary vocabulary : vocabulariesOf(level, lexicon)) {
        Move move;
        for (const RackWord& word : words) {
            // Inflected forms count in this game.
            WordFacts facts = word.facts;
            facts.root = true;
            if (!vocabulary.has(facts))
                continue;
            move.word = word.word;
            if (comesToMind(level, facts, random) || random.percent(seenOnRackPercent))
                break;
        }
        if (!move.isPass())
            return move;
    }
    return {};
}

/// The words that the level will find in a round of All words, in the order that they come to it.
std::vector<Word> wordsFound(const LevelRow& level, const Word& rack, const ForgerSettings& settings,
                             const Lexicon& lexicon, Random random)
{
    const int rung = numberOf(level.level);
    const std::vector<RackWord> blanks = targetWords(rack, settings, lexicon);
    std::vector<std::pair<int, Word>> found;
    for (const auto& [word, facts] : bestWords(rack, settings, lexicon)) {
        const int grades = std::max(static_cast<int>(facts.familiarity), static_cast<int>(Familiarity::Everyday)) -
                           static_cast<int>(Familiarity::Common);
        // Short and familiar words are seen sooner and more often. The higher levels mind the difference less.
        const int effort = 9 * (static_cast<int>(word.size()) - 4) - 2 * grades;
        int chance = 14 + 7 * rung - effort * (16 - rung) / 12;
        if (std::ranges::find(blanks, word, &RackWord::word) == blanks.end())
            chance = facts.familiarity >= level.knows && !facts.unexplained ? chance / 4 : 0;
        if (random.percent(chance))
            found.emplace_back(effort + random.below(60), word);
    }
    std::ranges::sort(found);
    std::vector<Word> words;
    std::ranges::transform(found, std::back_inserter(words), &std::pair<int, Word>::second);
    return words;
}

/// The level knows the list, but not which of its words is asked for, and the lower ones often slip.
Move tryToSpell(const LevelRow& level, const ForgerRound& round, const Lexicon& lexicon, Random random)
{
    const auto isUntried = [&](const Word& word) {
        return isOnRack(word, round.rack) && std::ranges::count(round.submissions, word, &Submission::word) == 0;
    };
    for (const auto& [word, facts] :
         solveRack(round.rack, lexicon.practiceList() ? *lexicon.practiceList() : lexicon)) {
        if (word.size() + spellingDecoys != round.rack.size() || !isUntried(word))
            continue;
        const std::vector<Word> slips = usualMisspellings(word, lexicon.language());
        const auto slip = std::ranges::find_if(slips, isUntried);
        const bool isRight = random.percent(28 + 6 * numberOf(level.level));
        return {.word = isRight || slip == slips.end() ? word : *slip};
    }
    return {};
}

Seed seedOfSeat(Seed seed, int seat)
{
    return Seed{Random(seed, seat).next()};
}

/// The time before the seat's word of that number in the latest round, counted from 0.
milliseconds timeForWord(const GameRecord& view, int seat, Seed seed, int number)
{
    const ForgerSettings& settings = view.as<ForgerPlay>().settings;
    // The streams below this choose words.
    constexpr std::uint64_t firstStream = std::uint64_t{1} << 40;
    Random random(seedOfSeat(seed, seat), firstStream * view.entryCount() + number);
    // From 11 seconds at the lowest level to 3 at the highest.
    milliseconds usual(11'700 - 720 * numberOf(rowOfSeat(view, seat).level));
    if (!settings.rules().limitsTries) {
        // The first words come easily, and each later one takes longer.
        usual = usual * (12 + number) / 18;
    } else if (settings.clockSeconds > 0) {
        usual = std::min(usual, milliseconds(600 * settings.clockSeconds / settings.submissions));
    }
    return usual * (50 + random.below(100)) / 100;
}

} // namespace

Move racerMove(const GameRecord& view, int seat, Seed seed, const Lexicon& lexicon)
{
    const auto& [settings, played] = view.as<ForgerPlay>();
    const LevelRow& level = rowOfSeat(view, seat);
    const ForgerRound round = played.back().of(seat);
    if (settings.rules().limitsTries) {
        const auto choose = settings.rules().asksForOneWord ? tryToSpell : bestWordSeen;
        return choose(level, round, lexicon, Random(seedOfSeat(seed, seat), view.rules().turn(view, seat)));
    }

    milliseconds spent{};
    for (int number = 0; number <= round.wordsPlayedBy(seat); ++number)
        spent += timeForWord(view, seat, seed, number);
    if (settings.clockSeconds > 0 && spent > milliseconds(10 * usedClockPercent * settings.clockSeconds))
        return {};
    for (const Word& word :
         wordsFound(level, round.rack, settings, lexicon, Random(seedOfSeat(seed, seat), played.size()))) {
        if (!round.hasFound(word))
            return {.word = word};
    }
    return {};
}

milliseconds thinkingTime(const GameRecord& view, int seat, Seed seed)
{
    return view.isRace() ? timeForWord(view, seat, seed, view.rules().movesMade(view, seat)) : milliseconds();
}

} // namespace wordring
