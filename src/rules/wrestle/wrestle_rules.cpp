#include "rules/wrestle/wrestle_rules.h"

#include "rules/game_rules.h"
#include "rules/wrestle/start_word.h"

#include <mutex>

namespace wordring {
namespace {

Verdict formOf(const Move& move, const Wrestle& position, const Language& language)
{
    return move.isPass() || language.isLetters(move.word) ? position.judgeForm(move) : Verdict::NotLetters;
}

/// Whether the position is that of the record after some of its moves, or after all.
bool leadsTo(const Wrestle& position, const GameRecord& record)
{
    const auto& [settings, moves] = record.as<WrestlePlay>();
    return position.turns().size() <= moves.size() && position.start() == settings.start &&
           position.seats() == record.seats() && position.rounds() == settings.rounds &&
           (position.rule() == WordRule::Fresh) == settings.fresh &&
           std::ranges::equal(position.turns(), std::span(moves).first(position.turns().size()), {}, &WrestleTurn::move,
                              &RecordedMove::move);
}

class WrestleRules : public GameRules {
public:
    GameFacts facts() const override { return {"wrestle", "moves", minSeats, maxSeats, true, true}; }

    GameRecord usualSetup() const override { return {.players = {{}, {.level = Level::Easy}}, .play = WrestlePlay{}}; }

    GameRecord dailySetup(std::int64_t julianDay) const override
    {
        return {.seed = Seed{Random(Seed(julianDay), 1).next() >> 39},
                .players = {{}, {.level = Level::Medium}},
                .play = WrestlePlay{{.rounds = 5, .fresh = true}}};
    }

    Play chosenSettings(const Play& play) const override
    {
        WrestleSettings settings = std::get<WrestlePlay>(play).settings;
        if (settings.startChoice != StartChoice::Typed)
            settings.start.clear();
        return WrestlePlay{settings};
    }

    bool dealsFromDictionary(const Play& play) const override
    {
        return std::get<WrestlePlay>(play).settings.startChoice != StartChoice::Typed;
    }

    std::optional<int> dealCount(const Play& /*play*/) const override { return 1; }

    bool deal(GameRecord& record, const Lexicon& lexicon) const override
    {
        WrestleSettings& settings = record.as<WrestlePlay>().settings;
        // A word that was typed for another language may have letters that this one lacks.
        if (!settings.start.empty() && (!record.as<WrestlePlay>().moves.empty() || lexicon.size() == 0 ||
                                        lexicon.language().isLetters(settings.start)))
            return false;
        if (settings.startChoice == StartChoice::Typed)
            settings.startChoice = StartChoice::Random;
        const auto dealWord = settings.startChoice == StartChoice::Balanced ? dealBalancedStartWord : dealStartWord;
        const Seed seed = record.seed.value_or(Seed{});
        const std::optional<Word> planned = practiceStartWord(lexicon, seed, 0, record.plan);
        settings.start = planned ? *planned : dealWord(lexicon, seed, 0);
        return true;
    }

    bool mayMove(const GameRecord& record, int seat) const override
    {
        return turn(record, seat) % record.seats() == seat;
    }
    int turn(const GameRecord& record, int /*seat*/) const override { return static_cast<int>(record.entryCount()); }
    bool allowsPassing() const override { return false; }

    bool mustPass(const GameRecord& record, const Lexicon& lexicon) const override
    {
        return !latestPosition(record)->anyWordLeft(lexicon);
    }

    Judgement judge(const GameRecord& record, int /*seat*/, const Move& move, const Lexicon& lexicon) const override
    {
        return latestPosition(record)->judge(move, lexicon);
    }

    bool accepts(const GameRecord& record, int /*seat*/, const Move& move, Verdict verdict) const override
    {
        return verdict == Verdict::Ok && formOf(move, *latestPosition(record), record.language()) == Verdict::Ok;
    }

    int apply(GameRecord& record, int /*seat*/, const Move& move, Verdict /*verdict*/) const override
    {
        record.as<WrestlePlay>().moves.push_back({move});
        return latestPosition(record)->turns().back().points();
    }

    std::vector<int> scores(const GameRecord& record) const override { return latestPosition(record)->scores(); }

    bool isPlayedOut(const GameRecord& record) const override
    {
        return record.entryCount() >= record.players.size() * record.as<WrestlePlay>().settings.rounds;
    }

    std::chrono::seconds clockTime(const GameRecord& record) const override
    {
        return std::chrono::seconds(record.as<WrestlePlay>().settings.clockSeconds);
    }

    void rewind(GameRecord& record, std::size_t entry) const override { record.as<WrestlePlay>().moves.resize(entry); }

    /// Only against an AI, which can't mind.
    std::optional<std::size_t> takeBackEntry(const GameRecord& record) const override
    {
        for (std::size_t entry = record.entryCount(); entry-- > 0;) {
            if (record.players[entry % record.players.size()].isHuman())
                return entry;
        }
        return std::nullopt;
    }

    Result<void, JudgedWord> judgeAll(GameRecord& record, const Lexicon* lexicon, StoredVerdicts stored) const override
    {
        Wrestle position = positionOf(record, 0);
        for (auto& [move, accepted] : record.as<WrestlePlay>().moves) {
            const Judgement judgement = accepted && stored == StoredVerdicts::Keep
                                            ? Judgement{formOf(move, position, record.language())}
                                        : lexicon ? position.judge(move, *lexicon)
                                                  : Judgement{Verdict::NotInDictionary};
            if (judgement.verdict != Verdict::Ok)
                return JudgedWord{position.turns().size(), move.word, judgement};
            position.play(move);
            accepted = true;
        }
        return {};
    }

    std::vector<JudgedWord> changedVerdicts(const GameRecord& record, const Lexicon& lexicon) const override
    {
        std::vector<JudgedWord> changed;
        Wrestle position = positionOf(record, 0);
        for (const auto& [move, accepted] : record.as<WrestlePlay>().moves) {
            if (const Judgement today = position.judge(move, lexicon); today.verdict != Verdict::Ok)
                changed.push_back({position.turns().size(), move.word, today});
            position.play(move);
        }
        return changed;
    }

    Feats feats(const GameRecord& record, int seat) const override
    {
        const Wrestle position = positionOf(record);
        Feats feats;
        for (const WrestleTurn& turn : position.turns()) {
            if (turn.seat != seat)
                continue;
            ++feats.rounds;
            feats.noteWord(turn.move.word, turn.points());
            feats.longestOverlap = std::max(feats.longestOverlap, turn.overlap);
        }
        return feats;
    }

    WordsMet wordsMet(const GameRecord& record, int seat) const override
    {
        const auto& [settings, moves] = record.as<WrestlePlay>();
        WordsMet met{.shown = {settings.start}};
        for (std::size_t turn = seat; turn < moves.size(); turn += record.players.size()) {
            if (!moves[turn].move.isPass())
                met.played.push_back(moves[turn].move.word);
        }
        return met;
    }

    void writeCode(CodeWriter& code, const GameRecord& record) const override
    {
        const WrestleSettings& settings = record.as<WrestlePlay>().settings;
        code.put(settings.rounds, 7);
        code.putIf(settings.clockSeconds > 0, settings.clockSeconds, 10);
        code.put(settings.fresh, 1);
        // An opened record's start word need not be the one that its seed deals.
        const bool spelled = settings.startChoice == StartChoice::Typed || !record.seed ||
                             record.unranked.contains(UnrankedReason::Imported);
        code.put(spelled ? StartChoice::Typed : settings.startChoice, 2);
        if (spelled) {
            const Word start = settings.start.substr(0, maxWordLength);
            code.put(start.size(), 7);
            for (const Letter letter : start)
                code.putLetter(letter);
        }
    }

    Play readCode(CodeReader& code, const std::function<void()>& readSeats) const override
    {
        WrestleSettings settings;
        settings.rounds = code.number(7, 1, maxRounds);
        settings.clockSeconds = code.flag() ? code.number(10, 1, maxClockSeconds) : 0;
        if (readSeats)
            readSeats();
        settings.fresh = code.version >= 3 && code.flag();
        settings.startChoice = code.choice(2, StartChoice::Typed);
        if (settings.startChoice == StartChoice::Typed) {
            settings.start.resize(code.number(7, 1, maxWordLength));
            for (Letter& letter : settings.start)
                letter = code.letter();
        }
        return WrestlePlay{settings};
    }
};

} // namespace

const GameRules& WrestlePlay::rules()
{
    static const WrestleRules rules;
    return rules;
}

Wrestle positionOf(const GameRecord& record, std::size_t moveCount)
{
    const auto& [settings, moves] = record.as<WrestlePlay>();
    Wrestle position(settings.start, record.seats(), settings.rounds,
                     settings.fresh ? WordRule::Fresh : WordRule::Usual);
    for (std::size_t index = 0; index < std::min(moveCount, moves.size()); ++index)
        position.play(moves[index].move);
    return position;
}

std::shared_ptr<const Wrestle> latestPosition(const GameRecord& record)
{
    // A game's saved record is a move or two behind the one that is being played, so several positions are kept.
    using Recent = std::array<std::shared_ptr<const Wrestle>, 4>;
    static std::mutex mutex;
    static Recent recent;
    const Recent known = [] {
        const std::scoped_lock lock(mutex);
        return recent;
    }();
    std::shared_ptr<const Wrestle> nearest;
    for (const auto& position : known) {
        if (position && (!nearest || position->turnsPlayed() > nearest->turnsPlayed()) && leadsTo(*position, record))
            nearest = position;
    }
    const std::vector<RecordedMove>& moves = record.as<WrestlePlay>().moves;
    if (nearest && nearest->turns().size() == moves.size())
        return nearest;
    auto position = std::make_shared<Wrestle>(nearest ? *nearest : positionOf(record, 0));
    for (const RecordedMove& recorded : std::span(moves).subspan(position->turns().size()))
        position->play(recorded.move);
    const std::scoped_lock lock(mutex);
    std::shift_right(recent.begin(), recent.end(), 1);
    return recent.front() = std::move(position);
}

} // namespace wordring
