#pragma once

#include "base/result.h"
#include "rules/code_bits.h"
#include "rules/keys.h"
#include "rules/record.h"

namespace wordring {

/// What there is to know about a game without playing it.
struct GameFacts {
    /// Such as "forger".
    const char* key = "";
    /// The key of a record's list of entries.
    const char* entriesKey = "";
    int minSeats = 1;
    int maxSeats = 1;
    /// Whether a seat sees the others' moves as they are made. If not, it learns them at the next deal.
    bool movesAreOpen = true;
    /// Whether a list's word is dealt face up, rather than hidden for the players to find.
    bool showsDealtWord = false;
};

enum class StoredVerdicts { Keep, Ignore };

/// A word of a record, with what a dictionary says about it.
struct JudgedWord {
    std::size_t entry = 0;
    Word word;
    Judgement judgement;
};

/// What the statistics need to know of one seat's game.
struct Feats {
    int rounds = 0;
    /// Its letters, in UTF-8.
    std::string bestWord;
    int bestPoints = 0;
    int longestOverlap = 0;
    /// Both are 0 in a game that has no target.
    int earned = 0;
    int possible = 0;

    void noteWord(const Word& word, int points)
    {
        if (points > bestPoints) {
            bestWord = utf8Of(word);
            bestPoints = points;
        }
    }
};

/// The words that one seat came across, each in the order of the game.
struct WordsMet {
    /// Those that were valid.
    std::vector<Word> played;
    /// The list's words that were dealt for the seat to find, once its chance is over.
    std::vector<Word> hidden;
    /// Those that were dealt face up.
    std::vector<Word> shown;
};

/// All that differs between the games, apart from how they look. It has no state: the record is the position.
/// Every record that it is given must be of its own kind.
class GameRules {
public:
    virtual ~GameRules() = default;
    virtual GameFacts facts() const = 0;

    // Setting up.

    /// The settings and seats of a first game.
    virtual GameRecord usualSetup() const = 0;
    /// The settings, seats and seed of that day's challenge.
    virtual GameRecord dailySetup(std::int64_t julianDay) const = 0;
    /// What the players chose, without anything that was dealt or played. Results rank together where this is equal.
    virtual Play chosenSettings(const Play& play) const = 0;
    /// Makes a set-up's settings and its use of a list agree. `lexicon` is that of GameRecord::dictionary.
    virtual void fitToWords(GameRecord& setup, const Lexicon& /*lexicon*/) const
    {
        setup.dictionary.use = std::min(setup.dictionary.use, ListUse::Practice);
    }
    /// Whether another edition of the dictionary would deal this set-up differently.
    virtual bool dealsFromDictionary(const Play& /*play*/) const { return true; }
    /// How many racks or start words a game of this set-up deals; empty if there is no end to them.
    virtual std::optional<int> dealCount(const Play& play) const = 0;

    // Playing.

    /// Deals whatever the game needs in order to go on, or ends it. Returns whether it did either.
    virtual bool deal(GameRecord& record, const Lexicon& lexicon) const = 0;
    /// Whether every seat is done with the latest entry, so that deal() would act. Only a race has a use for it.
    virtual bool isEntryOver(const GameRecord& /*record*/, const Lexicon& /*lexicon*/) const { return false; }
    /// For a game that isn't over.
    virtual bool mayMove(const GameRecord& record, int seat) const = 0;
    /// Numbers that seat's next move, so that one which is sent twice counts once. It never goes down during play.
    virtual int turn(const GameRecord& record, int seat) const = 0;
    /// How many words that seat has played in the latest entry of a race, which its rivals may know.
    virtual int movesMade(const GameRecord& /*record*/, int /*seat*/) const { return 0; }
    /// Whether the seat has no move but a pass.
    virtual bool mustPass(const GameRecord& /*record*/, const Lexicon& /*lexicon*/) const { return false; }
    /// Whether a person may choose to pass.
    virtual bool allowsPassing() const = 0;
    /// What is judged of a word that was typed for the latest entry.
    virtual Word lettersOf(const GameRecord& /*record*/, const Word& typed) const { return typed; }
    virtual Judgement judge(const GameRecord& record, int seat, const Move& move, const Lexicon& lexicon) const = 0;
    /// Whether a move with this verdict is played, perhaps at a cost. If not, it is refused and nothing changes.
    /// It makes the checks that need no dictionary, so that a guest can try what a host reports.
    virtual bool accepts(const GameRecord& record, int seat, const Move& move, Verdict verdict) const = 0;
    /// Plays a move that the rules accept, and returns its points.
    virtual int apply(GameRecord& record, int seat, const Move& move, Verdict verdict) const = 0;
    /// Notes that a seat's guest isn't there, just before the referee passes for it.
    virtual void noteAway(GameRecord& /*record*/, int /*seat*/) const {}
    virtual std::vector<int> scores(const GameRecord& record) const = 0;
    /// Whether the moves alone have finished the game.
    virtual bool isPlayedOut(const GameRecord& record) const = 0;
    /// Takes out of an unfinished game what that seat may not see.
    virtual void hideFrom(GameRecord& /*record*/, int /*seat*/) const {}
    /// Which of the latest entry's hidden answers that word is, if it is one.
    virtual std::optional<int> blankOf(const GameRecord& /*record*/, const Word& /*word*/) const { return {}; }
    /// Writes the word into a seat's view, where blankOf() placed it in the whole record. False if it doesn't fit.
    virtual bool fillBlank(GameRecord& /*view*/, int /*blank*/, const Word& /*word*/) const { return false; }
    /// The answers of every entry, but for those that hideFrom() took out.
    virtual std::vector<Word> answersShown(const GameRecord& /*view*/) const { return {}; }
    /// The word of an own list that the latest entry hides; empty if there is none, or the record doesn't tell.
    virtual Word soughtWord(const GameRecord& /*record*/) const { return {}; }
    /// The time for each entry; 0 for no clock.
    virtual std::chrono::seconds clockTime(const GameRecord& /*record*/) const { return {}; }
    /// Ends the game before its last move.
    virtual void stop(GameRecord& record) const { record.ending = Ending::Quit; }
    /// Returns to just before that entry was played.
    virtual void rewind(GameRecord& record, std::size_t entry) const = 0;
    /// The entry that a take-back would rewind to; empty if there is nothing to take back.
    virtual std::optional<std::size_t> takeBackEntry(const GameRecord& /*record*/) const { return std::nullopt; }

    // Looking back.

    /// Gives every move a verdict, or returns the first that can't be played. Without a lexicon it only checks that
    /// each has a verdict already, and could be played.
    virtual Result<void, JudgedWord> judgeAll(GameRecord& record, const Lexicon* lexicon,
                                              StoredVerdicts stored) const = 0;
    /// Works out whatever a record's file may leave out, other than verdicts.
    virtual void complete(GameRecord& /*record*/, const Lexicon& /*lexicon*/) const {}
    /// The words that `lexicon` judges otherwise than they were judged when they were played.
    virtual std::vector<JudgedWord> changedVerdicts(const GameRecord& record, const Lexicon& lexicon) const = 0;
    virtual Feats feats(const GameRecord& record, int seat) const = 0;
    virtual WordsMet wordsMet(const GameRecord& record, int seat) const = 0;

    /// The settings, for a game code. `readSeats` is set only for version 0, which had the seats among the settings.
    virtual void writeCode(CodeWriter& code, const GameRecord& record) const = 0;
    virtual Play readCode(CodeReader& code, const std::function<void()>& readSeats) const = 0;
};

} // namespace wordring
