#include "rules/forger/forger_rules.h"

#include "rules/forger/rack_dealer.h"
#include "rules/forger/rack_solver.h"
#include "rules/game_rules.h"
#include "rules/practice.h"

namespace wordring {
namespace {

constexpr int maxRacers = 32;

/// Judges the round's submissions again in order, or only those that have no verdict.
void judgeRound(ForgerRound& round, const Lexicon& lexicon, StoredVerdicts stored)
{
    for (Submission& submission : std::exchange(round.submissions, {})) {
        if (stored == StoredVerdicts::Ignore || !submission.verdict)
            submission.verdict = round.of(submission.seat).judge(submission.word, lexicon);
        round.submissions.push_back(std::move(submission));
    }
}

int submissionsOf(const ForgerRound& round, int seat)
{
    return static_cast<int>(std::ranges::count(round.submissions, seat, &Submission::seat));
}

/// The rack that was on the table when the player left is no missed chance.
std::span<const ForgerRound> roundsTried(const GameRecord& record)
{
    const auto& [settings, played] = record.as<ForgerPlay>();
    const bool stoppedAtWill = !settings.rounds || record.ending == Ending::Quit;
    const bool untouched = stoppedAtWill && !played.empty() && played.back().submissions.empty();
    return std::span(played).first(played.size() - (untouched ? 1 : 0));
}

/// A rack that spells nothing waits for a pass, or such a list would deal round after round by itself.
bool isExhausted(const ForgerRound& round, const Lexicon& lexicon)
{
    return round.wordPoints() > 0 && missedWords(round, lexicon).empty();
}

/// Every seat gets the same racks at once, and scores as if alone.
class ForgerRules : public GameRules {
public:
    GameFacts facts() const override { return {"forger", "played", 1, maxRacers, false}; }

    GameRecord usualSetup() const override { return {.players = {Player{}}, .play = ForgerPlay{}}; }

    GameRecord dailySetup(std::int64_t julianDay) const override
    {
        return {.seed = dailyRackSeed(julianDay),
                .players = {Player{}},
                .play = ForgerPlay{{.level = LetterLevel::Medium, .rounds = 5, .submissions = 3, .hiddenWord = true}}};
    }

    Play chosenSettings(const Play& play) const override { return ForgerPlay{std::get<ForgerPlay>(play).settings}; }

    std::optional<int> dealCount(const Play& play) const override { return std::get<ForgerPlay>(play).settings.rounds; }

    bool deal(GameRecord& record, const Lexicon& lexicon) const override
    {
        auto& [settings, played] = record.as<ForgerPlay>();
        for (int seat = 0; seat < record.seats(); ++seat) {
            if (mayMove(record, seat) && !isExhausted(played.back().of(seat), lexicon))
                return false;
        }
        if (!played.empty())
            played.back().passed.clear();
        if (std::ssize(played) == settings.rounds) {
            record.ending = Ending::Finished;
            return true;
        }
        played.push_back(dealRound(lexicon, settings, record.seed.value_or(Seed{}), played.size(), record.plan));
        return true;
    }

    bool mayMove(const GameRecord& record, int seat) const override
    {
        const auto& [settings, played] = record.as<ForgerPlay>();
        return seat < record.seats() && std::ssize(played) > record.players[seat].firstEntry &&
               !played.back().passed.contains(seat) && submissionsOf(played.back(), seat) < settings.submissions;
    }

    /// A round has a number for each submission, and a pass uses up the rest of them.
    int turn(const GameRecord& record, int seat) const override
    {
        const auto& [settings, played] = record.as<ForgerPlay>();
        const int left = mayMove(record, seat) ? settings.submissions - submissionsOf(played.back(), seat) : 0;
        return static_cast<int>(played.size()) * settings.submissions - left;
    }

    bool allowsPassing() const override { return true; }

    Judgement judge(const GameRecord& record, int seat, const Move& move, const Lexicon& lexicon) const override
    {
        if (!move.cards.empty())
            return {Verdict::CardUnavailable};
        return {move.isPass() ? Verdict::Ok : record.as<ForgerPlay>().played.back().of(seat).judge(move.word, lexicon)};
    }

    bool accepts(const GameRecord& record, int /*seat*/, const Move& move, Verdict verdict) const override
    {
        const auto& [settings, played] = record.as<ForgerPlay>();
        if (verdict == Verdict::Ok)
            return move.cards.empty() && isOnRack(move.word, played.back().rack);
        return move.cards.empty() && (!settings.gentle || verdict == Verdict::NotInDictionary);
    }

    int apply(GameRecord& record, int seat, const Move& move, Verdict verdict) const override
    {
        ForgerRound& round = record.as<ForgerPlay>().played.back();
        if (!move.isPass())
            return round.submissions.emplace_back(Submission{move.word, verdict, seat}).points();
        round.passed.insert(seat);
        return 0;
    }

    std::vector<int> scores(const GameRecord& record) const override
    {
        std::vector<int> totals(record.players.size());
        for (const ForgerRound& round : record.as<ForgerPlay>().played) {
            for (const Submission& submission : round.submissions)
                totals[submission.seat] = addToTotal(totals[submission.seat], submission);
        }
        return totals;
    }

    bool isPlayedOut(const GameRecord& record) const override
    {
        const auto& [settings, played] = record.as<ForgerPlay>();
        return std::ssize(played) == settings.rounds &&
               std::ssize(played.back().submissions) >= record.seats() * settings.submissions;
    }

    void hideFrom(GameRecord& record, int seat) const override
    {
        if (auto& played = record.as<ForgerPlay>().played; !played.empty()) {
            played.back() = played.back().of(seat);
            if (!played.back().hasFound(played.back().listWord))
                played.back().listWord.clear();
        }
    }

    Word soughtWord(const GameRecord& record) const override
    {
        const auto& played = record.as<ForgerPlay>().played;
        return played.empty() ? Word() : played.back().listWord;
    }

    std::chrono::seconds clockTime(const GameRecord& record) const override
    {
        return std::chrono::seconds(record.as<ForgerPlay>().settings.clockSeconds);
    }

    void stop(GameRecord& record) const override
    {
        auto& [settings, played] = record.as<ForgerPlay>();
        // The next rack is dealt as a round ends, so an untouched one is no part of the game.
        if (played.size() > 1 && played.back().submissions.empty())
            played.pop_back();
        record.ending = settings.rounds ? Ending::Quit : Ending::Finished;
    }

    void rewind(GameRecord& record, std::size_t entry) const override
    {
        std::vector<ForgerRound>& played = record.as<ForgerPlay>().played;
        played.resize(entry + 1);
        played.back().submissions.clear();
        played.back().passed.clear();
    }

    Result<void, JudgedWord> judgeAll(GameRecord& record, const Lexicon* lexicon, StoredVerdicts stored) const override
    {
        std::vector<ForgerRound>& played = record.as<ForgerPlay>().played;
        for (std::size_t entry = 0; entry < played.size(); ++entry) {
            if (lexicon)
                judgeRound(played[entry], *lexicon, stored);
            for (const Submission& submission : played[entry].submissions) {
                if (!submission.verdict)
                    return JudgedWord{entry, submission.word, {Verdict::NotInDictionary}};
            }
        }
        return {};
    }

    void complete(GameRecord& record, const Lexicon& lexicon) const override
    {
        auto& [settings, played] = record.as<ForgerPlay>();
        for (ForgerRound& round : played) {
            if (round.best > 0 && round.target > 0)
                continue;
            const ForgerRound fresh = freshRound(round.rack, settings.submissions, lexicon);
            round.best = round.best > 0 ? round.best : fresh.best;
            round.target = fresh.target;
        }
    }

    std::vector<JudgedWord> changedVerdicts(const GameRecord& record, const Lexicon& lexicon) const override
    {
        std::vector<JudgedWord> changed;
        const std::vector<ForgerRound>& played = record.as<ForgerPlay>().played;
        for (std::size_t entry = 0; entry < played.size(); ++entry) {
            ForgerRound today = played[entry];
            judgeRound(today, lexicon, StoredVerdicts::Ignore);
            for (std::size_t index = 0; index < today.submissions.size(); ++index) {
                if (const Submission& word = today.submissions[index]; word != played[entry].submissions[index])
                    changed.push_back({entry, word.word, {word.verdict.value_or(Verdict::Ok)}});
            }
        }
        return changed;
    }

    Feats feats(const GameRecord& record, int seat) const override
    {
        Feats feats;
        for (const ForgerRound& shared : roundsTried(record)) {
            const ForgerRound round = shared.of(seat);
            ++feats.rounds;
            for (const Submission& submission : round.submissions)
                feats.noteWord(submission.word, submission.points());
            feats.earned += round.goal() > 0 ? round.wordPoints() : 0;
            feats.possible += round.goal();
        }
        return feats;
    }

    WordsMet wordsMet(const GameRecord& record, int seat) const override
    {
        WordsMet met;
        for (const ForgerRound& round : roundsTried(record)) {
            for (const Submission& submission : round.submissions) {
                if (submission.seat == seat && submission.verdict == Verdict::Ok)
                    met.played.push_back(submission.word);
            }
            const bool open = !record.isOver() && &round == &record.as<ForgerPlay>().played.back();
            if (!round.listWord.empty() && !open)
                met.hidden.push_back(round.listWord);
        }
        return met;
    }

    void writeCode(CodeWriter& code, const GameRecord& record) const override
    {
        const ForgerSettings& settings = record.as<ForgerPlay>().settings;
        code.put(settings.level, 2);
        code.put(settings.rounds.value_or(0), 7);
        code.put(settings.submissions, 5);
        code.put(settings.hiddenWord, 1);
        code.put(settings.gentle, 1);
        code.putIf(settings.clockSeconds > 0, settings.clockSeconds, 10);
    }

    Play readCode(CodeReader& code, const std::function<void()>& readSeats) const override
    {
        ForgerSettings settings;
        settings.level = code.choice(2, LetterLevel::Hard);
        const int rounds = code.number(7, 0, maxRounds);
        settings.rounds = rounds > 0 ? std::optional(rounds) : std::nullopt;
        settings.submissions = code.number(5, 1, maxSubmissions);
        if (const bool hasOptions = !readSeats; hasOptions) {
            settings.hiddenWord = code.flag();
            settings.gentle = code.flag();
            settings.clockSeconds = code.flag() ? code.number(10, 1, maxClockSeconds) : 0;
        }
        return ForgerPlay{settings};
    }
};

} // namespace

const GameRules& ForgerPlay::rules()
{
    static const ForgerRules rules;
    return rules;
}

int targetOf(const GameRecord& record)
{
    return record.rules().feats(record, 0).possible;
}

} // namespace wordring
