#include "rules/practice.h"

#include "rules/forger/spelling.h"
#include "rules/game_rules.h"

#include <map>
#include <utility>

namespace wordring {

std::vector<WordId> wordsInTurn(const Lexicon& list, std::size_t shortest, std::size_t longest, Seed seed,
                                std::span<const WordId> plan)
{
    std::vector<WordId> order;
    list.forEach({0, list.size()}, [&](WordId id, WordView word) {
        if (word.size() >= shortest && word.size() <= longest && !list.facts(id).masked())
            order.push_back(id);
    });
    // The rounds use the streams from 0 up.
    Random(seed, ~std::uint64_t{0}).shuffle(order);
    auto next = order.begin();
    for (const WordId planned : plan) {
        if (const auto place = std::find(next, order.end(), planned); place != order.end())
            std::iter_swap(next++, place);
    }
    return order;
}

std::optional<Word> wordInTurn(const Lexicon& list, std::span<const WordId> order, std::size_t deal)
{
    return order.empty() ? std::nullopt : std::optional(list.word(order[deal % order.size()]));
}

namespace {

/// A longer plan would make the code of an endless game too long to pass on.
constexpr int plannedWordsWithoutEnd = 20;

std::size_t wordsToPlan(const GameRecord& setup)
{
    return std::min(setup.rules().dealCount(setup.play).value_or(plannedWordsWithoutEnd), maxPlannedWords);
}

std::vector<WordId> wordsToPlanFrom(const GameRecord& setup, const Lexicon& list)
{
    return wordsInTurn(list, 1, std::max(longestDealt(setup.dictionary.use), maxPracticeLetters),
                       setup.seed.value_or(Seed{}));
}

std::vector<const GameRecord*> oldestFirst(std::span<const GameRecord> games)
{
    std::vector<const GameRecord*> sorted;
    std::ranges::transform(games, std::back_inserter(sorted), [](const GameRecord& game) { return &game; });
    std::ranges::stable_sort(sorted, {}, &GameRecord::startedAt);
    return sorted;
}

struct LastMeeting {
    /// Counts up through the player's games.
    std::size_t time = 0;
    bool missed = false;
};

std::map<WordId, LastMeeting> lastMeetings(const Lexicon& list, std::span<const GameRecord> earlier,
                                           std::string_view player)
{
    std::map<WordId, LastMeeting> meetings;
    std::size_t time = 0;
    for (const GameRecord* game : oldestFirst(earlier)) {
        const auto seat = std::ranges::find(game->players, player, &Player::name);
        if (seat == game->players.end() || !game->dictionary.isPractice())
            continue;
        const WordsMet met = game->rules().wordsMet(*game, static_cast<int>(seat - game->players.begin()));
        const auto note = [&](const std::vector<Word>& words, std::optional<bool> missed) {
            for (const Word& word : words) {
                if (const std::optional<WordId> id = list.find(word))
                    meetings[*id] = {++time, missed.value_or(meetings[*id].missed)};
            }
        };
        note(met.shown, std::nullopt);
        note(met.hidden, true);
        note(met.played, false);
    }
    return meetings;
}

} // namespace

Attempt attemptOf(const GameRecord& record, std::size_t round, int seat)
{
    const ForgerRound& played = record.as<ForgerPlay>().played[round];
    Attempt attempt{.away = played.away.contains(seat) || std::cmp_less(round, record.players[seat].firstEntry)};
    int tries = 0;
    for (const Submission& submission : played.submissions) {
        if (submission.seat != seat)
            continue;
        ++tries;
        if (submission.verdict != Verdict::Ok)
            attempt.wrong.push_back(submission.word);
        else if (submission.word == played.listWord)
            attempt.foundAt = tries;
    }
    return attempt;
}

ListResult listResultHere(const GameRecord& record, const Lexicon& lexicon)
{
    const Lexicon& list = lexicon.practiceList() ? *lexicon.practiceList() : lexicon;
    WordsMet met;
    for (int seat = 0; seat < record.seats(); ++seat) {
        if (!record.players[seat].isLocalHuman())
            continue;
        const WordsMet own = record.rules().wordsMet(record, seat);
        met.played.insert(met.played.end(), own.played.begin(), own.played.end());
        met.hidden = own.hidden;
    }
    ListResult result;
    std::set<WordView> named;
    for (const Word& word : met.played) {
        if (list.find(word) && named.insert(word).second)
            result.found.push_back(word);
    }
    for (const Word& word : met.hidden) {
        if (named.insert(word).second)
            result.missed.push_back(word);
    }
    return result;
}

std::vector<WordId> planPractice(const GameRecord& setup, const Lexicon& lexicon, std::span<const GameRecord> earlier,
                                 std::string_view player)
{
    const Lexicon* list = lexicon.practiceList();
    const auto meetings = list ? lastMeetings(*list, earlier, player) : std::map<WordId, LastMeeting>();
    if (!list || meetings.empty())
        return {};

    // Showing a word mends no miss, so such a game would start from the same one every time.
    const bool asksForWords = !setup.rules().facts().showsDealtWord;
    std::vector<WordId> unmet;
    std::map<std::size_t, WordId> missed;
    std::map<std::size_t, WordId> known;
    for (const WordId id : wordsToPlanFrom(setup, *list)) {
        if (const auto met = meetings.find(id); met == meetings.end())
            unmet.push_back(id);
        else
            (met->second.missed && asksForWords ? missed : known).emplace(met->second.time, id);
    }

    std::vector<WordId> plan;
    // Taking turns lets a player who misses every word still get through the list.
    for (auto next = unmet.begin(); plan.size() < wordsToPlan(setup);) {
        const bool takeUnmet = next != unmet.end() && (missed.empty() || plan.size() % 2 == 1);
        auto& met = missed.empty() ? known : missed;
        if (!takeUnmet && met.empty())
            break;
        plan.push_back(takeUnmet ? *next++ : met.extract(met.begin()).mapped());
    }
    return plan;
}

std::vector<WordId> planRace(const GameRecord& setup, const Lexicon& lexicon, std::span<const GameRecord> earlier)
{
    const Lexicon* list = lexicon.practiceList();
    if (!list || !setup.isRace())
        return {};
    // In the order of dealing: words never asked, then by the percentage that found them, and then the oldest.
    std::map<WordId, std::pair<int, int>> lastAsked;
    int time = 0;
    for (const GameRecord* race : oldestFirst(earlier)) {
        if (!race->isRace() || !race->dictionary.isPractice() || race->dictionary.listId != setup.dictionary.listId)
            continue;
        for (std::size_t round = 0; round < race->entryCount(); ++round) {
            const ForgerRound& played = race->as<ForgerPlay>().played[round];
            // The race may have been left just as this word was dealt.
            if (round + 1 == race->entryCount() && played.submissions.empty() && race->ending != Ending::Finished)
                continue;
            const ClassResult result = classResultOf(*race, round, lexicon);
            if (const auto id = list->find(played.listWord); id && result.asked > 0)
                lastAsked[*id] = {100 * result.found / result.asked, ++time};
        }
    }
    if (lastAsked.empty())
        return {};
    std::vector<WordId> plan = wordsToPlanFrom(setup, *list);
    std::ranges::stable_sort(plan, {}, [&](WordId id) {
        const auto asked = lastAsked.find(id);
        return asked == lastAsked.end() ? std::pair(-1, 0) : asked->second;
    });
    plan.resize(std::min(plan.size(), wordsToPlan(setup)));
    return plan;
}

} // namespace wordring
