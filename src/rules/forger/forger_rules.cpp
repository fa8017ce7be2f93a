#include "rules/forger/forger_rules.h"

#include "rules/forger/rack_dealer.h"
#include "rules/forger/rack_solver.h"
#include "rules/forger/spelling.h"
#include "rules/game_rules.h"
#include "rules/practice.h"

namespace wordring {
namespace {

constexpr int maxRacers = 32;
/// The turn numbers of a round that has no limit on its words.
constexpr int turnsWithoutLimit = 1000;
/// A game code has this many tries where a mode follows instead.
constexpr int otherModeMark = 0;

/// Judges the round's submissions again in order, or only those that have no verdict.
void judgeRound(ForgerRound& round, const Lexicon& lexicon, const ModeRules& mode, StoredVerdicts stored)
{
    std::set<std::pair<int, Word>> seen;
    const ForgerRound untouched{.rack = round.rack, .listWord = round.listWord};
    for (Submission& submission : round.submissions) {
        const bool isNew = seen.emplace(submission.seat, submission.word).second;
        if (stored == StoredVerdicts::Keep && submission.verdict)
            continue;
        const Verdict verdict = untouched.judge(submission.word, lexicon, mode);
        submission.verdict = verdict == Verdict::Ok && !isNew ? Verdict::Repeated : verdict;
    }
}

/// A file may leave out a round's word. It is the list's that the letters spell with just the decoys left over.
Word wordToSpellOn(const Word& rack, const Lexicon& lexicon)
{
    const std::vector<RackWord> words =
        lexicon.practiceList() ? solveRack(rack, *lexicon.practiceList()) : std::vector<RackWord>();
    const auto dealt = std::ranges::find_if(
        words, [&](const RackWord& each) { return each.word.size() + spellingDecoys == rack.size(); });
    return words.empty() ? Word() : dealt != words.end() ? dealt->word : words.front().word;
}

/// Whether the seat has used its tries, filled its blanks or spelled the word.
bool hasPlayedOut(const ForgerRound& round, int seat, const ForgerSettings& settings)
{
    const auto isRight = [seat](const Submission& each) { return each.seat == seat && each.verdict == Verdict::Ok; };
    if (settings.rules().asksForOneWord && std::ranges::any_of(round.submissions, isRight))
        return true;
    if (settings.rules().limitsTries)
        return round.wordsPlayedBy(seat) >= settings.submissions;
    return !round.answers.empty() && round.answersFoundBy(seat) == std::ssize(round.answers);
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
bool isExhausted(const ForgerRound& round, const Lexicon& lexicon, const ModeRules& mode)
{
    return std::ranges::count(round.submissions, Verdict::Ok, &Submission::verdict) > 0 &&
           missedWords(round, lexicon, mode).empty();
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

    Play chosenSettings(const Play& play) const override
    {
        return ForgerPlay{std::get<ForgerPlay>(play).settings.tidied()};
    }

    void fitToWords(GameRecord& setup, const Lexicon& lexicon) const override
    {
        ForgerSettings& settings = setup.as<ForgerPlay>().settings;
        const bool spells = setup.dictionary.isSpelling() && lexicon.practiceList();
        if (spells == settings.rules().asksForOneWord)
            return;
        // The number of rounds was chosen for another kind of game.
        settings.mode = spells ? ForgerMode::Spelling : ForgerMode::Usual;
        settings.rounds = spells ? usualSpellingRounds(*lexicon.practiceList()) : ForgerSettings().rounds;
    }

    std::optional<int> dealCount(const Play& play) const override { return std::get<ForgerPlay>(play).settings.rounds; }

    bool isEntryOver(const GameRecord& record, const Lexicon& lexicon) const override
    {
        const auto& [settings, played] = record.as<ForgerPlay>();
        for (int seat = 0; seat < record.seats(); ++seat) {
            if (mayMove(record, seat) && !isExhausted(played.back().of(seat), lexicon, settings.rules()))
                return false;
        }
        return true;
    }

    bool deal(GameRecord& record, const Lexicon& lexicon) const override
    {
        if (!isEntryOver(record, lexicon))
            return false;
        auto& [settings, played] = record.as<ForgerPlay>();
        if (!played.empty())
            played.back().passed.clear();
        if (std::ssize(played) == settings.rounds || (!played.empty() && losesStake(record, played.back()))) {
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
               !played.back().passed.contains(seat) && !hasPlayedOut(played.back(), seat, settings);
    }

    /// A round has a number for each submission, and a pass uses up the rest of them.
    int turn(const GameRecord& record, int seat) const override
    {
        const auto& [settings, played] = record.as<ForgerPlay>();
        const int turns = settings.rules().limitsTries ? settings.submissions : turnsWithoutLimit;
        const int left = mayMove(record, seat) ? std::max(turns - movesMade(record, seat), 1) : 0;
        return static_cast<int>(played.size()) * turns - left;
    }

    int movesMade(const GameRecord& record, int seat) const override
    {
        const auto& played = record.as<ForgerPlay>().played;
        return played.empty() ? 0 : played.back().wordsPlayedBy(seat);
    }

    bool allowsPassing() const override { return true; }

    Word lettersOf(const GameRecord& record, const Word& typed) const override
    {
        const auto& [settings, played] = record.as<ForgerPlay>();
        return settings.rules().asksForOneWord && !played.empty() ? lettersTyped(typed, played.back()) : typed;
    }

    Judgement judge(const GameRecord& record, int seat, const Move& move, const Lexicon& lexicon) const override
    {
        if (!move.cards.empty())
            return {Verdict::CardUnavailable};
        const auto& [settings, played] = record.as<ForgerPlay>();
        return {move.isPass() ? Verdict::Ok : played.back().of(seat).judge(move.word, lexicon, settings.rules())};
    }

    bool accepts(const GameRecord& record, int /*seat*/, const Move& move, Verdict verdict) const override
    {
        const auto& [settings, played] = record.as<ForgerPlay>();
        if (verdict == Verdict::Ok)
            return move.cards.empty() && isOnRack(move.word, played.back().rack);
        return move.cards.empty() && settings.rules().limitsTries &&
               (!settings.gentle || verdict == Verdict::NotInDictionary);
    }

    int apply(GameRecord& record, int seat, const Move& move, Verdict verdict) const override
    {
        auto& [settings, played] = record.as<ForgerPlay>();
        // This is how a seat's view learns the word.
        if (settings.rules().asksForOneWord && !move.isPass() && verdict == Verdict::Ok)
            played.back().listWord = move.word;
        if (!move.isPass())
            return played.back().add(move.word, verdict, seat, settings.rules()).points();
        played.back().passed.insert(seat);
        return 0;
    }

    void noteAway(GameRecord& record, int seat) const override
    {
        ForgerRound& round = record.as<ForgerPlay>().played.back();
        if (!round.listWord.empty() && round.wordsPlayedBy(seat) == 0)
            round.away.insert(seat);
    }

    std::vector<int> scores(const GameRecord& record) const override
    {
        std::vector<int> totals(record.players.size());
        for (const ForgerRound& round : record.as<ForgerPlay>().played) {
            for (const Submission& submission : round.submissions)
                totals[submission.seat] = std::max(totals[submission.seat] + submission.points(), 0);
        }
        return totals;
    }

    bool isPlayedOut(const GameRecord& record) const override
    {
        const auto& [settings, played] = record.as<ForgerPlay>();
        bool playedOut = std::ssize(played) == settings.rounds;
        for (int seat = 0; seat < record.seats() && playedOut; ++seat)
            playedOut = hasPlayedOut(played.back(), seat, settings);
        return playedOut;
    }

    void hideFrom(GameRecord& record, int seat) const override
    {
        auto& played = record.as<ForgerPlay>().played;
        if (played.empty())
            return;
        ForgerRound& round = played.back() = played.back().of(seat);
        if (!round.hasFound(round.listWord)) {
            round.listWord.clear();
            round.written.clear();
        }
        for (Answer& answer : round.answers) {
            if (!round.hasFound(answer.word))
                answer.word.clear();
        }
    }

    std::optional<int> blankOf(const GameRecord& record, const Word& word) const override
    {
        const std::vector<Answer>& answers = record.as<ForgerPlay>().played.back().answers;
        const auto answer = std::ranges::find(answers, word, &Answer::word);
        if (word.empty() || answer == answers.end())
            return std::nullopt;
        return static_cast<int>(answer - answers.begin());
    }

    bool fillBlank(GameRecord& view, int blank, const Word& word) const override
    {
        auto& played = view.as<ForgerPlay>().played;
        if (played.empty() || blank < 0 || blank >= std::ssize(played.back().answers))
            return false;
        Answer& answer = played.back().answers[blank];
        if (answer.length != std::ssize(word) || !isOnRack(word, played.back().rack))
            return false;
        answer.word = word;
        return true;
    }

    std::vector<Word> answersShown(const GameRecord& view) const override
    {
        std::vector<Word> words;
        for (const ForgerRound& round : view.as<ForgerPlay>().played) {
            for (const Answer& answer : round.answers) {
                if (!answer.word.empty())
                    words.push_back(answer.word);
            }
        }
        return words;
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
        played.back().away.clear();
    }

    Result<void, JudgedWord> judgeAll(GameRecord& record, const Lexicon* lexicon, StoredVerdicts stored) const override
    {
        auto& [settings, played] = record.as<ForgerPlay>();
        // Only its blanks or its word tell whether such a round is over.
        if (lexicon && (settings.rules().hasBlanks || settings.rules().asksForOneWord))
            complete(record, *lexicon);
        for (std::size_t entry = 0; entry < played.size(); ++entry) {
            if (lexicon)
                judgeRound(played[entry], *lexicon, settings.rules(), stored);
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
            // In a seat's view, the boxes tell that the word is hidden rather than left out.
            if (settings.rules().asksForOneWord && round.listWord.empty() && round.boxes.empty())
                round.listWord = wordToSpellOn(round.rack, lexicon);
            if (round.written.empty() && !round.listWord.empty()) {
                round.written = lexicon.written(round.listWord);
                round.article = lexicon.article(round.listWord);
            }
            if (settings.rules().asksForOneWord) {
                round.best = round.target = spellingPoints.front();
                round.boxes = round.listWord.empty() ? round.boxes : boxesOf(round.written, round.listWord);
                continue;
            }
            if (round.best > 0 && round.target > 0 && !(settings.rules().hasBlanks && round.answers.empty()))
                continue;
            ForgerRound fresh = freshRound(round.rack, settings, lexicon, round.listWord);
            round.best = round.best > 0 ? round.best : fresh.best;
            if (round.answers.empty())
                round.answers = std::move(fresh.answers);
            round.target = 0;
            for (const Answer& answer : round.answers)
                round.target += forgerPoints(answer.length);
        }
    }

    std::vector<JudgedWord> changedVerdicts(const GameRecord& record, const Lexicon& lexicon) const override
    {
        std::vector<JudgedWord> changed;
        const auto& [settings, played] = record.as<ForgerPlay>();
        for (std::size_t entry = 0; entry < played.size(); ++entry) {
            ForgerRound today = played[entry];
            judgeRound(today, lexicon, settings.rules(), StoredVerdicts::Ignore);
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
        for (const ForgerRound& round : roundsTried(record)) {
            ++feats.rounds;
            for (const Submission& submission : round.submissions) {
                if (submission.seat == seat)
                    feats.noteWord(submission.word, submission.points());
            }
        }
        const ForgerScore score = gameScore(record, seat);
        // All words is measured by its blanks, as its rank is.
        feats.possible = score.blanks > 0 ? score.blanks : score.goal;
        feats.earned = score.blanks > 0 ? score.filled : score.goal > 0 ? score.points : 0;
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
            const std::size_t index = &round - record.as<ForgerPlay>().played.data();
            const bool open = !record.isOver() && index + 1 == record.entryCount();
            if (!round.listWord.empty() && !open && !attemptOf(record, index, seat).away)
                met.hidden.push_back(round.listWord);
        }
        return met;
    }

    void writeCode(CodeWriter& code, const GameRecord& record) const override
    {
        const ForgerSettings& settings = record.as<ForgerPlay>().settings;
        code.put(settings.level, 2);
        code.put(settings.rounds.value_or(0), 7);
        if (settings.mode == ForgerMode::Usual) {
            code.put(settings.submissions, 5);
            code.put(settings.hiddenWord, 1);
            code.put(settings.gentle, 1);
        } else {
            code.put(otherModeMark, 5);
            code.put(settings.mode, 2);
            code.put(settings.submissions, settings.rules().limitsTries ? 5 : 0);
            code.put(settings.gentle, settings.rules().limitsTries ? 1 : 0);
        }
        code.putIf(settings.clockSeconds > 0, settings.clockSeconds, 10);
    }

    Play readCode(CodeReader& code, const std::function<void()>& readSeats) const override
    {
        ForgerSettings settings;
        settings.level = code.choice(2, LetterLevel::Hard);
        const int rounds = code.number(7, 0, maxRounds);
        settings.rounds = rounds > 0 ? std::optional(rounds) : std::nullopt;
        const bool hasOptions = !readSeats;
        if (const int tries = code.number(5, hasOptions ? otherModeMark : 1, maxSubmissions); tries == otherModeMark) {
            settings.mode = static_cast<ForgerMode>(code.number(2, 1, modeRules.size() - 1));
            if (settings.rules().limitsTries) {
                settings.submissions = code.number(5, 1, maxSubmissions);
                settings.gentle = code.flag();
            }
        } else {
            settings.submissions = tries;
            settings.hiddenWord = hasOptions && code.flag();
            settings.gentle = hasOptions && code.flag();
        }
        settings.clockSeconds = hasOptions && code.flag() ? code.number(10, 1, maxClockSeconds) : 0;
        return ForgerPlay{settings};
    }
};

} // namespace

const GameRules& ForgerPlay::rules()
{
    static const ForgerRules rules;
    return rules;
}

ForgerScore gameScore(const GameRecord& record, int seat)
{
    const std::vector<ForgerScore> rounds = roundScores(record.as<ForgerPlay>(), seat);
    return sumOf(std::span(rounds).first(roundsTried(record).size()));
}

bool losesStake(const GameRecord& record, const ForgerRound& round)
{
    const ForgerSettings& settings = record.as<ForgerPlay>().settings;
    bool lost = !settings.rounds && settings.rules().hasStakes;
    for (int seat = 0; seat < record.seats() && lost; ++seat)
        lost = !record.players[seat].isHuman() || round.missesLongWord(seat, settings.rules());
    return lost;
}

} // namespace wordring
