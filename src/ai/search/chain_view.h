#pragma once

#include "lexicon/word.h"
#include "rules/cards.h"

#include <string_view>

namespace wordring::search {

/// A chain's letters where they lie, so that playing a card copies nothing.
class ChainView {
public:
    ChainView() = default;
    explicit ChainView(std::string_view letters)
        : m_letters(letters.data()), m_last(static_cast<int>(letters.size()) - 1)
    {
    }

    int size() const { return (m_last - m_first) * m_step + 1; }
    char fromStart(int index) const { return shown(m_letters[m_first + index * m_step]); }
    char fromEnd(int index) const { return shown(m_letters[m_last - index * m_step]); }

    void apply(Card card)
    {
        switch (card) {
        case Card::Remove:
            m_last -= m_step;
            break;
        case Card::Flip:
            std::swap(m_first, m_last);
            m_step = -m_step;
            break;
        case Card::Mirror:
            m_mirrored = !m_mirrored;
            break;
        }
    }

    /// mirrored() as a table, which needs no branch.
    static constexpr auto mirrors = [] {
        std::array<char, maxAlphabetSize> letters{};
        for (std::size_t place = 0; place < letters.size(); ++place)
            letters[place] = mirrored(static_cast<char>('a' + place));
        return letters;
    }();

private:
    char shown(char letter) const { return m_mirrored ? mirrors[letter - 'a'] : letter; }

    const char* m_letters = nullptr;
    int m_first = 0;
    int m_last = -1;
    int m_step = 1;
    bool m_mirrored = false;
};

} // namespace wordring::search
