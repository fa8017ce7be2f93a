#pragma once

#include "lexicon/language.h"
#include "rules/cards.h"

#include <optional>
#include <string>
#include <string_view>

namespace wordring {

/// Where a letter of the chain came from. It follows the letter through every card.
struct LetterOrigin {
    /// Unique within the game.
    int serial = 0;
    /// Empty for the start word.
    std::optional<int> seat;

    bool operator==(const LetterOrigin&) const = default;
};

/// The growing run of letters in Word Wrestle. Never empty.
class Chain {
public:
    explicit Chain(const Word& start);

    const Word& letters() const { return m_letters; }
    const std::vector<LetterOrigin>& origins() const { return m_origins; }

    /// The length of the longest prefix of `word` that ends the chain.
    int overlap(WordView word) const;
    /// The overlap of a word that is still being typed: the one it has or, failing that, the shortest that it would get
    /// with a few more letters.
    int overlapAhead(WordView typed) const;
    bool allows(Card card) const { return card != Card::Remove || m_letters.size() > 1; }

    /// The chain must allow the card.
    void apply(Card card);
    void append(WordView added, std::optional<int> seat);

private:
    Word m_letters;
    std::vector<LetterOrigin> m_origins;
    int m_nextSerial = 0;
};

constexpr int overlapPoints(int overlap)
{
    return overlap * overlap;
}

} // namespace wordring
