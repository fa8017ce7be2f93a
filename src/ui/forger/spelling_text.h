#pragma once

#include "ui/forger/forger_text.h"
#include "ui/game_ui.h"

namespace wordring {

/// A game of spelling as text, as rows of a list and as tiles.
class SpellingText {
    Q_DECLARE_TR_FUNCTIONS(SpellingText)

public:
    /// "der Hund"; empty while the word is hidden.
    static QString entry(const ForgerRound& round);
    /// "Word 2 of 10".
    static QString progress(int number, std::optional<int> count);
    /// Of the list's words in the first `rounds`, how many the seat found and how many it was asked.
    static std::pair<int, int> tally(const GameRecord& record, int seat, std::size_t rounds);
    /// "15 of 17 words found".
    static QString wordsFound(int found, int asked);
    /// That for the person at this window or else for the whole table, in spelling and in practice alike.
    static QString headline(const GameRecord& record);
    /// How one seat's round went: "Right at the first try!".
    static QString outcome(const ForgerRound& own);
    /// "6 of 23 got it".
    static QString classOutcome(const GameRecord& record, std::size_t round, const Lexicon& lexicon);
    /// The right spelling, and under it the last of the round's wrong tries with their mistakes marked.
    static std::vector<TilePicture::Run> correction(const ForgerRound& own);
    /// The round in one row: its word, the seat's wrong tries and its points.
    static WordRow row(const OwnRound& own);
    /// One for each of the first `rounds` that the seat was there for.
    static std::vector<WordRow> rows(const GameRecord& record, int seat, std::size_t rounds);
    /// The latest round's word, and how the table did with it.
    static TableScene reveal(const GameRecord& view, const Lexicon& lexicon);
    static TableScene scene(const GameRecord& view, const Lexicon& lexicon, bool isClosed);
};

} // namespace wordring
