#include "ui/forger/rack_draft.h"

#include "lexicon/word.h"

namespace wordring {
namespace {

void moveWithin(std::vector<RackDraft::Tile>& row, int id, std::size_t place)
{
    const auto found = std::ranges::find(row, id, &RackDraft::Tile::id);
    if (found == row.end())
        return;
    const RackDraft::Tile tile = *found;
    row.erase(found);
    row.insert(row.begin() + static_cast<std::ptrdiff_t>(std::min(place, row.size())), tile);
}

} // namespace

RackDraft::RackDraft(std::string_view letters)
{
    for (const char letter : letters)
        m_rack.push_back({m_nextId++, letter});
}

std::string RackDraft::text() const
{
    std::string letters;
    for (const Tile& tile : m_word)
        letters += tile.letter;
    return letters;
}

std::string RackDraft::missingLetters() const
{
    std::string letters;
    for (const Tile& tile : m_word) {
        if (tile.missing && letters.find(tile.letter) == std::string::npos)
            letters += tile.letter;
    }
    return letters;
}

bool RackDraft::isInWord(int id) const
{
    return std::ranges::find(m_word, id, &Tile::id) != m_word.end();
}

void RackDraft::type(char letter)
{
    if (m_word.size() >= maxWordLength)
        return;
    const auto free =
        std::ranges::find_if(m_rack, [&](const Tile& tile) { return tile.letter == letter && !isInWord(tile.id); });
    m_word.push_back(free != m_rack.end() ? *free : Tile{m_nextId++, letter, true});
}

void RackDraft::toggle(int id)
{
    if (isInWord(id))
        takeFromWord(id);
    else
        moveToWord(id, m_word.size());
}

void RackDraft::moveToWord(int id, std::size_t place)
{
    const auto onRack = std::ranges::find(m_rack, id, &Tile::id);
    if (!isInWord(id) && onRack != m_rack.end() && m_word.size() < maxWordLength)
        m_word.push_back(*onRack);
    moveWithin(m_word, id, place);
}

void RackDraft::moveToRack(int id, std::size_t place)
{
    if (std::ranges::find(m_rack, id, &Tile::id) == m_rack.end())
        return;
    if (isInWord(id))
        takeFromWord(id);
    moveWithin(m_rack, id, place);
}

void RackDraft::shuffle(Random& random)
{
    const std::vector<Tile> before = m_rack;
    // A shuffle that changes nothing looks broken; a rack of one repeated letter can't do better.
    for (int tries = 0; tries < 8 && std::ranges::equal(m_rack, before, {}, &Tile::letter, &Tile::letter); ++tries)
        random.shuffle(m_rack);
}

void RackDraft::takeFromWord(int id)
{
    const auto found = std::ranges::find(m_word, id, &Tile::id);
    const Tile freed = *found;
    m_word.erase(found);
    // The freed tile fills in for the same letter typed once too often.
    const auto wanting =
        std::ranges::find_if(m_word, [&](const Tile& tile) { return tile.missing && tile.letter == freed.letter; });
    if (!freed.missing && wanting != m_word.end())
        *wanting = freed;
}

} // namespace wordring
