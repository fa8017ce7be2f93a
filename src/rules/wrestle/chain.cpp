#include "rules/wrestle/chain.h"

#include <algorithm>

namespace wordring {

Chain::Chain(std::string_view start)
{
    append(start, std::nullopt);
}

int Chain::overlap(std::string_view word) const
{
    std::size_t length = std::min(word.size(), m_text.size());
    while (!m_text.ends_with(word.substr(0, length)))
        --length;
    return static_cast<int>(length);
}

int Chain::overlapAhead(std::string_view typed) const
{
    constexpr int fewLetters = 6;
    if (const int present = overlap(typed); present > 0 || typed.empty())
        return present;
    const std::size_t found = m_text.rfind(typed);
    const auto ahead = found == std::string::npos ? 0 : static_cast<int>(m_text.size() - found);
    return ahead <= std::ssize(typed) + fewLetters ? ahead : 0;
}

void Chain::apply(Card card)
{
    switch (card) {
    case Card::Remove:
        m_text.pop_back();
        m_origins.pop_back();
        break;
    case Card::Flip:
        std::ranges::reverse(m_text);
        std::ranges::reverse(m_origins);
        break;
    case Card::Mirror:
        std::ranges::transform(m_text, m_text.begin(), mirrored);
        break;
    }
}

void Chain::append(std::string_view letters, std::optional<int> seat)
{
    for (const char letter : letters) {
        m_text.push_back(letter);
        m_origins.push_back({m_nextSerial++, seat});
    }
}

} // namespace wordring
