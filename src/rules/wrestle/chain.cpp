#include "rules/wrestle/chain.h"

#include <algorithm>

namespace wordring {

Chain::Chain(const Word& start)
{
    append(start, std::nullopt);
}

int Chain::overlap(WordView word) const
{
    std::size_t length = std::min(word.size(), m_letters.size());
    while (!m_letters.ends_with(word.substr(0, length)))
        --length;
    return static_cast<int>(length);
}

int Chain::overlapAhead(WordView typed) const
{
    constexpr int fewLetters = 6;
    if (const int present = overlap(typed); present > 0 || typed.empty())
        return present;
    const std::size_t found = m_letters.rfind(typed);
    const auto ahead = found == Word::npos ? 0 : static_cast<int>(m_letters.size() - found);
    return ahead <= std::ssize(typed) + fewLetters ? ahead : 0;
}

void Chain::apply(Card card)
{
    switch (card) {
    case Card::Remove:
        m_letters.pop_back();
        m_origins.pop_back();
        break;
    case Card::Flip:
        std::ranges::reverse(m_letters);
        std::ranges::reverse(m_origins);
        break;
    case Card::Mirror:
        std::ranges::transform(m_letters, m_letters.begin(), mirrored);
        break;
    }
}

void Chain::append(WordView added, std::optional<int> seat)
{
    for (const Letter letter : added) {
        m_letters.push_back(letter);
        m_origins.push_back({m_nextSerial++, seat});
    }
}

} // namespace wordring
