#include "support/sample_games.h"

namespace wordring::test {

Timestamp sampleTime(int minutes)
{
    using namespace std::chrono;
    return sys_days(2026y / March / 1) + 18h + std::chrono::minutes(minutes);
}

ForgerRound validRound(const std::vector<std::string>& words)
{
    ForgerRound round{.rack = "retains", .best = 30};
    for (const std::string& word : words)
        round.submissions.push_back({word, Verdict::Ok});
    return round;
}

GameRecord endlessForger(const std::string& id)
{
    return {.id = id,
            .players = {{"Ann"}},
            .play = ForgerPlay{{.rounds = std::nullopt}, {validRound({})}},
            .dictionary = {"abc123"},
            .startedAt = sampleTime()};
}

GameRecord finishedForger(const std::string& id, const std::string& name, const std::string& word, int minutes)
{
    GameRecord record = endlessForger(id);
    record.players = {{name}};
    record.play = ForgerPlay{{.rounds = 1, .submissions = 1}, {validRound({word})}};
    record.ending = Ending::Finished;
    record.endedAt = sampleTime(minutes);
    return record;
}

GameRecord freshWrestle(const std::string& id, std::optional<Level> bob)
{
    return {.id = id,
            .players = {{"Ann"}, {"Bob", bob}},
            .play = WrestlePlay{{.rounds = 1, .start = "hologram"}},
            .dictionary = {"abc123"},
            .startedAt = sampleTime()};
}

GameRecord finishedWrestle(const std::string& id, std::optional<Level> bob, int minutes)
{
    GameRecord record = freshWrestle(id, bob);
    record.as<WrestlePlay>().moves = {{{.word = "grammar"}}, {{.word = "married"}}};
    record.ending = Ending::Finished;
    record.endedAt = sampleTime(minutes);
    return record;
}

const std::vector<std::string>& awkwardNames()
{
    static const std::vector<std::string> names{"<b>x</b>", "'; --", "=1+1",    "%1",        "A & B",
                                                "😀🎲",     "שלום",  "a,\"b\"", "@Invalid()"};
    return names;
}

} // namespace wordring::test
