#pragma once

#include "ai/rating.h"
#include "rules/record.h"

#include <QCoreApplication>

namespace wordring {

/// The values that all games share, in the player's language, always as plain text.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    /// "Human", "Hard" or "Level 3". A level has no other name.
    static QString level(std::optional<Level> level);
    /// The name of every level, lowest first.
    static QStringList levelChoices();
    /// "Rating 612" or "Provisional Fresh words rating 612", after games under one set of rules.
    static QString rating(std::span<const RatedGame> games);
    /// The sentence, followed by a warning if quitting, a hint or a take-back would now count as a loss.
    static QString withRatingWarning(const QString& sentence, const GameRecord& record);
    /// One line on what an opponent of this kind is like.
    static QString character(std::optional<Level> level);
    /// As typed, but with an AI's default name translated.
    static QString name(const Player& player);
    /// For use inside a sentence, which a right-to-left name must not reorder.
    static QString isolated(const QString& name);
    /// "1st" or "18th".
    static QString place(int place);
    /// "18th of 24".
    static QString placeAmong(int place, int count);
    /// "Medium AI, Hard AI" or "2 people, Easy AI": everyone but `seat`.
    static QString opponents(const std::vector<Player>& players, int seat);

    /// "Won 120–72 against Ann" or "Lost 72–120 to Hard AI": one seat's game against the best of the others.
    static QString contest(int own, int rival, const QStringList& opponents);
    /// "Round 2 of 5", or "Round 2" in an endless game.
    static QString round(int number, std::optional<int> rounds);
    /// "German words", for a language's code.
    static QString wordsIn(const std::string& language);
    static QString dictionary(const DictionaryRef& dictionary);

    /// "Not in the dictionary", to stand under or beside the word.
    static QString verdict(Verdict verdict, const DictionaryRef& dictionary);
    /// "a, b, c", which a screen reader says letter by letter.
    static QString spelled(const QString& letters);
    /// Whether a screen that others can see hides the word.
    static bool isCoarse(const Word& word, const Lexicon& lexicon);
    /// Dots in place of an offensive word, for one that somebody else has played.
    static QString masked(const Word& word, const Lexicon& lexicon);
    /// "Waiting for Ann and Ben…", or their number if they are many; empty if there are none.
    static QString waitingFor(const std::vector<Player>& players, const std::vector<int>& seats);
    /// "+12" or "−2".
    static QString signedPoints(int points);
    /// Why a game that is over doesn't rank; empty if it does.
    static QString unranked(const GameRecord& record);
};

} // namespace wordring
