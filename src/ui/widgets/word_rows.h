#pragma once

#include "rules/record.h"
#include "ui/widgets/word_row.h"

#include <QCoreApplication>

namespace wordring {

/// The games' words as rows of a WordListView.
class WordRows {
    Q_DECLARE_TR_FUNCTIONS(WordRows)

public:
    static std::vector<WordRow> submitted(const ForgerRound& round);
    /// Familiar ones first.
    static std::vector<WordRow> missed(const ForgerRound& round, const Lexicon& lexicon);
    /// The start word, then each turn.
    static std::vector<WordRow> moves(const Wrestle& position, const std::vector<Player>& players);
    static WordRow move(const WrestleTurn& turn, const Player& player);
    static WordRow hinted(const std::string& word);
};

} // namespace wordring
