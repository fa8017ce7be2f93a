#pragma once

#include "rules/wrestle/wrestle_rules.h"
#include "ui/board/game_board.h"
#include "ui/widgets/word_row.h"

#include <QCoreApplication>

namespace wordring {

/// The letters that offensive words have put into a chain. It follows them through every card.
class ChainMask {
public:
    /// Hides the word that has just been played onto the chain.
    void cover(const Chain& chain, const Word& word);
    /// Dots stand for the hidden letters, but for the chain's last two, which the next word needs.
    QString shown(const Chain& chain) const;

private:
    std::set<int> m_serials;
};

/// Word Wrestle's values as text and as rows of a list, and what its board says as a game goes on.
class WrestleText {
    Q_DECLARE_TR_FUNCTIONS(WrestleText)

public:
    /// Words are written as the lexicon has them. It must outlive this.
    explicit WrestleText(const Lexicon& lexicon) : m_lexicon(lexicon) {}

    static QString card(Card card);
    /// What the card does, in a sentence.
    static QString effect(Card card);
    /// "Flip, Remove".
    static QString cards(const CardOrder& cards);
    /// "4×4 = 16".
    static QString squared(int overlap);
    /// A whole sentence: "played is a form of play."
    QString refusal(const Word& word, const Judgement& judgement, const DictionaryRef& dictionary) const;
    /// Why the word being built may not overlap so far; empty if it may.
    QString barredOverlap(const Wrestle& position, const Move& move) const;
    /// The start word, then each turn.
    std::vector<WordRow> moves(const Wrestle& position, const std::vector<Player>& players) const;
    /// The same on one line each, where no card was used.
    std::vector<WordRow> shortMoves(const Wrestle& position, const std::vector<Player>& players) const;
    WordRow move(const WrestleTurn& turn, const Player& player) const;
    /// Covers the words that move() masks.
    ChainMask mask(const Wrestle& position, const std::vector<Player>& players) const;

    // `position` is the one on show, which may be behind the record.
    static QString subtitle(const GameRecord& record, const Wrestle& position);
    /// Whose turn it is.
    static QString turn(const GameRecord& record, const Wrestle& position);
    /// What the move being built would score on `chain`, the chain after its cards.
    QString draft(const GameRecord& record, const Wrestle& position, const Chain& chain, const Move& move) const;
    QString played(const WrestleTurn& turn, const Player& player) const;
    QString hint(const Hint& hint) const;

private:
    static QString shortName(Card card);
    bool isRoot(const Word& word) const;
    bool isMasked(const WrestleTurn& turn, const Player& player) const;

    const Lexicon& m_lexicon;
};

} // namespace wordring
