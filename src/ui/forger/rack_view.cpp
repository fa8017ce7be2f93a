#include "ui/forger/rack_view.h"

#include "game/new_game.h"
#include "rules/forger/spelling.h"
#include "system/letters.h"
#include "ui/theme/look.h"

namespace wordring {
namespace {

/// In tiles.
constexpr double markWidth = 0.45;
constexpr double articleLetterWidth = 0.36;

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

void RackView::deal(const Word& rack, const Word& boxes, const QString& article)
{
    m_boxes = boxes;
    m_article = article;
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
    const auto standBefore = [&](std::size_t place, const QString& text, double width) {
        const QRectF box = boxOf(Row::Word, place);
        arrangement.backdrop.push_back({.box = box.translated(-box.width() * (0.52 + width * 0.56), 0),
                                        .face = {.text = text, .look = TileLook::Bare}});
    };
    if (!m_article.isEmpty())
        standBefore(0, m_article.trimmed(), standingBefore(0));
    for (std::size_t letters = 0; const Letter box : m_boxes) {
        if (box == emptyBox)
            ++letters;
        else
            standBefore(letters, lettersText({&box, 1}), markWidth);
    }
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
    const auto distanceTo = [&](std::size_t other) { return QLineF(centre, boxOf(row, other).center()).length(); };
    for (std::size_t other = 1; other < placesIn(row); ++other)
        place = distanceTo(other) < distanceTo(place) ? other : place;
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
    const std::size_t boxes = m_boxes.empty() ? m_draft.rack().size() : std::ranges::count(m_boxes, emptyBox);
    return row == Row::Rack ? m_draft.rack().size() : std::max(boxes, m_draft.word().size());
}

double RackView::standingBefore(std::size_t place) const
{
    double width = articleLetterWidth * static_cast<double>(m_article.size());
    for (const Letter box : m_boxes) {
        if (box != emptyBox)
            width += markWidth;
        else if (place-- == 0)
            break;
    }
    return width;
}

QRectF RackView::boxOf(Row row, std::size_t place) const
{
    // In rack pitches: the word's tiles, the gap between the rows, and room below for a shuffle to swing.
    constexpr double wordScale = 0.84;
    constexpr double tileShare = 0.92;
    constexpr std::size_t mostInOneLine = 13;
    const std::size_t tiles = m_draft.rack().size();
    const std::size_t perLine = tiles > mostInOneLine ? (tiles + 1) / 2 : std::max<std::size_t>(tiles, 1);
    const double secondLine = tiles > perLine ? tileAspect : 0;
    const auto widest = static_cast<double>(std::max<std::size_t>(perLine, rackSize));
    const double rackPitch = std::min(width() / (widest + 0.1), height() / (2.6 + secondLine));
    const double gap = std::min(rackPitch * 0.75, height() - rackPitch * (2.3 + secondLine));
    const double top = (height() - rackPitch * (wordScale + 1 + secondLine) - gap) / 2;

    const bool inRack = row == Row::Rack;
    const double places =
        inRack ? static_cast<double>(perLine)
               : static_cast<double>(std::max<std::size_t>(placesIn(row), 1)) + standingBefore(maxWordLength);
    const double column =
        inRack ? static_cast<double>(place % perLine) : static_cast<double>(place) + standingBefore(place);
    const double pitch = inRack ? rackPitch : std::min(rackPitch * (m_boxes.empty() ? wordScale : 1), width() / places);
    const double side = std::max(1.0, pitch * tileShare);
    const double left = (width() - pitch * places + pitch - side) / 2 + pitch * column;
    const double y = inRack ? top + rackPitch * (wordScale + (place < perLine ? 0 : secondLine)) + gap
                            : top + (rackPitch * wordScale - pitch) / 2;
    return {left, std::max(y, 0.0), side, side * tileAspect};
}

void RackView::showWord()
{
    rearrange(Motion::Quick);
    emit wordChanged();
}

} // namespace wordring
