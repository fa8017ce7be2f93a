#pragma once

#include "game/series.h"
#include "rules/record.h"
#include "ui/widgets/word_row.h"

#include <QCoreApplication>

namespace wordring {

/// Whole games in a line or a few.
class GameSummary {
    Q_DECLARE_TR_FUNCTIONS(GameSummary)

public:
    /// "Word Forger", or "Daily Word Forger" with its date.
    static QString title(const GameRecord& record);
    /// "You against Easy AI · 5 rounds".
    static QString setup(const GameRecord& record);
    /// "Round 3 of 5 · you lead 41–34", for an unfinished game.
    static QString progress(const GameRecord& record);
    /// "You win!", for a game that is over.
    static QString outcome(const GameRecord& record);
    /// "Wins: Ann (2), Ben (1)"; empty unless this game is a rematch.
    static QString series(const GameRecord& record, const Series& series);
    /// Why the settings keep a game of Word Wrestle against one level from being rated; empty for any other game.
    static QString whyUnrated(const GameRecord& record);
    static bool isClose(int lower, int higher);
    /// For sharing: it shows how the game went, but no letter or word of it.
    static QString spoilerFree(const GameRecord& record);

    /// The seat that "you" means: that of the only person at this window, if there is just one.
    static std::optional<int> ownSeat(const GameRecord& record);
    /// A row for each seat, best first.
    static std::vector<WordRow> standings(const GameRecord& record);
};

} // namespace wordring
