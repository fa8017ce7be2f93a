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

RackDraft::RackDraft(const Word& letters)
{
    for (const Letter letter : letters)
        m_rack.push_back({m_nextId++, letter});
}

Word RackDraft::text() const
{
    Word letters;
    for (const Tile& tile : m_word)
        letters += tile.letter;
    return letters;
}

Word RackDraft::missingLetters() const
{
    Word letters;
    for (const Tile& tile : m_word) {
        if (tile.missing && letters.find(tile.letter) == Word::npos)
            letters += tile.letter;
    }
    return letters;
}

bool RackDraft::isInWord(int id) const
{
    return std::ranges::find(m_word, id, &Tile::id) != m_word.end();
}

void RackDraft::type(Letter letter, const Language& language)
{
    if (m_word.size() >= maxWordLength)
        return;
    const Tile* const spare = spareTile(letter);
    m_word.push_back(spare ? *spare : Tile{m_nextId++, letter, true});

    for (const auto& [typed, meant] : language.standIns) {
        if (!text().ends_with(typed) ||
            std::none_of(m_word.end() - std::ssize(typed), m_word.end(), std::mem_fn(&Tile::missing)))
            continue;
        if (const Tile* const tile = spareTile(meant.front())) {
            m_word.resize(m_word.size() - typed.size());
            return m_word.push_back(*tile);
        }
    }
}

const RackDraft::Tile* RackDraft::spareTile(Letter letter) const
{
    const auto spare =
        std::ranges::find_if(m_rack, [&](const Tile& tile) { return tile.letter == letter && !isInWord(tile.id); });
    return spare != m_rack.end() ? &*spare : nullptr;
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
