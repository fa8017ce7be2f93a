#include "ui/forger/rack_view.h"

#include "game/new_game.h"
#include "system/letters.h"
#include "ui/theme/look.h"

namespace wordring {
namespace {

TileFace rackFace(Letter letter, TileLook look)
{
    return {.text = lettersText({&letter, 1}).toUpper(), .look = look, .accent = Accent::Warm};
}

} // namespace

RackView::RackView(QWidget* parent) : TileCanvas(parent), m_random(randomSeed()) {}

QSize RackView::minimumSizeHint() const
{
    return {zoomed(320), zoomed(120)};
}

void RackView::deal(const Word& rack)
{
    m_draft = RackDraft(rack);
    forgetTiles();
    showWord();
}

void RackView::type(const Word& letters, const Language& language)
{
    for (const Letter letter : letters)
        m_draft.type(letter, language);
    showWord();
}

void RackView::erase()
{
    if (!m_draft.word().empty())
        tileClicked(TileKey{m_draft.word().back().id});
}

void RackView::clear()
{
    m_draft.clear();
    showWord();
}

void RackView::shuffle()
{
    m_draft.shuffle(m_random);
    rearrange(Motion::Showy);
}

TileArrangement RackView::arrange() const
{
    TileArrangement arrangement;
    const auto& word = m_draft.word();
    for (std::size_t place = 0; place < placesIn(Row::Word); ++place) {
        const QRectF box = boxOf(Row::Word, place);
        if (place >= word.size()) {
            const bool caret = place == word.size() && hasFocus();
            arrangement.backdrop.push_back(
                {.box = box, .face = {.look = caret ? TileLook::Caret : TileLook::Slot, .accent = Accent::Warm}});
            continue;
        }
        const TileFace face = rackFace(word[place].letter, word[place].missing ? TileLook::Missing : TileLook::Accent);
        const QString name = word[place].missing ? tr("%1, not one of your letters") : tr("%1, in your word");
        arrangement.tiles.push_back({TileKey{word[place].id}, box, face, name.arg(face.text)});
    }
    for (std::size_t place = 0; place < placesIn(Row::Rack); ++place) {
        const RackDraft::Tile& tile = m_draft.rack()[place];
        const QRectF box = boxOf(Row::Rack, place);
        const TileFace face = rackFace(tile.letter, TileLook::Plain);
        if (m_draft.isInWord(tile.id))
            arrangement.backdrop.push_back({.box = box, .face = rackFace(tile.letter, TileLook::Slot)});
        else
            arrangement.tiles.push_back({TileKey{tile.id}, box, face, tr("%1, in your letters").arg(face.text)});
    }
    return arrangement;
}

void RackView::tileClicked(TileKey key)
{
    m_draft.toggle(static_cast<int>(key));
    showWord();
}

bool RackView::tileDragged(TileKey key, const QPointF& centre)
{
    const double between = (boxOf(Row::Word, 0).bottom() + boxOf(Row::Rack, 0).top()) / 2;
    const Row row = centre.y() < between ? Row::Word : Row::Rack;
    std::size_t place = 0;
    while (place + 1 < placesIn(row) && centre.x() > boxOf(row, place).right())
        ++place;
    const RackDraft before = m_draft;
    if (row == Row::Word)
        m_draft.moveToWord(static_cast<int>(key), place);
    else
        m_draft.moveToRack(static_cast<int>(key), place);
    if (m_draft != before)
        showWord();
    return true;
}

std::size_t RackView::placesIn(Row row) const
{
    return row == Row::Rack ? m_draft.rack().size() : std::max(m_draft.rack().size(), m_draft.word().size());
}

QRectF RackView::boxOf(Row row, std::size_t place) const
{
    // In rack pitches: the word's tiles, the gap between the rows, and room below for a shuffle to swing.
    constexpr double wordScale = 0.84;
    constexpr double tileShare = 0.92;
    const auto tiles = static_cast<double>(std::max<std::size_t>(m_draft.rack().size(), rackSize));
    const double rackPitch = std::min(width() / (tiles + 0.1), height() / 2.6);
    const double gap = std::min(rackPitch * 0.75, height() - rackPitch * 2.3);
    const double top = (height() - rackPitch * (wordScale + 1) - gap) / 2;

    const auto places = static_cast<double>(std::max<std::size_t>(placesIn(row), 1));
    const double pitch = row == Row::Rack ? rackPitch : std::min(rackPitch * wordScale, width() / places);
    const double side = std::max(1.0, pitch * tileShare);
    const double left = (width() - pitch * places + pitch - side) / 2 + pitch * static_cast<double>(place);
    const double y = row == Row::Rack ? top + rackPitch * wordScale + gap : top + (rackPitch * wordScale - pitch) / 2;
    return {left, y, side, side * tileAspect};
}

void RackView::showWord()
{
    rearrange(Motion::Quick);
    emit wordChanged();
}

} // namespace wordring
