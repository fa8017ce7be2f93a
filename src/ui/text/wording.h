#pragma once

#include "rules/record.h"

#include <QCoreApplication>

namespace wordring {

/// The game's values in the player's language, always as plain text.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    static QString game(GameKind kind);
    /// "Easy letters".
    static QString letters(LetterLevel level);
    /// "Human" or "Hard AI".
    static QString seatKind(SeatKind kind);
    /// One line on what an opponent of this kind is like.
    static QString seatCharacter(SeatKind kind);
    /// As typed, but with an AI's default name translated.
    static QString name(const Player& player);
    /// For use inside a sentence, which a right-to-left name must not reorder.
    static QString isolated(const QString& name);
    /// "1st" to "8th".
    static QString place(int place);
    /// "Medium AI, Hard AI" or "2 people, Easy AI": everyone but `seat`.
    static QString opponents(const std::vector<Player>& players, int seat);

    /// "5 rounds · 3 words a round · Medium letters".
    static QString settings(const ForgerSettings& settings);
    /// "5 rounds · 30 s a turn · Balanced start".
    static QString settings(const WrestleSettings& settings);
    /// "Round 2 of 5", or "Round 2" in an endless game.
    static QString round(int number, std::optional<int> rounds);
    static QString dictionary(const DictionaryRef& dictionary);

    static QString card(Card card);
    /// "Flip, Remove".
    static QString cards(const CardOrder& cards);
    /// "Not in the dictionary", to stand under or beside the word.
    static QString verdict(Verdict verdict);
    /// A whole sentence: "played is a form of play."
    static QString refusal(const std::string& word, const WrestleJudgement& judgement);
    /// "a, b, c", which a screen reader says letter by letter.
    static QString spelled(const QString& letters);
    /// "+12" or "−2".
    static QString signedPoints(int points);
    /// "4² = 16".
    static QString squared(int overlap);
    /// Why a game that is over doesn't rank; empty if it does.
    static QString unranked(const GameRecord& record);
};

} // namespace wordring
