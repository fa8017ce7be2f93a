#include "ui/wrestle/chain_view.h"

#include "system/letters.h"
#include "ui/text/wording.h"
#include "ui/theme/look.h"
#include "ui/widgets/announcer.h"

namespace wordring {
namespace {

/// Columns kept free after the chain, so that it stays still while an ordinary word is typed. A narrow view gives up
/// some of them before its tiles get small.
constexpr int roomForWord = 6;
constexpr int leastRoomForWord = 3;
constexpr int headLetters = 3;
constexpr int fewestTailLetters = 8;
/// Only an own list has longer words, and their tiles would be too small to read.
constexpr int mostTailLetters = 28;
constexpr int pickableLetters = 16;
constexpr double chainTileShare = 0.92;

/// The chain's tiles go by their serial numbers, so the word's count down from -1.
TileKey wordKey(int index)
{
    return TileKey{-1 - index};
}

} // namespace

struct ChainView::Columns {
    double pitch = 0;
    double left = 0;
    double top = 0;
    /// Columns that the chain takes, its gap included.
    int chain = 0;
    /// Letters that the gap stands for.
    int hidden = 0;
    int overlap = 0;
    /// How far before the chain's end the word starts: its overlap, or the one that it is heading for.
    int reach = 0;
    /// Letters at the chain's end that never fold away.
    int tail = 0;

    QRectF box(int column, int row) const
    {
        const double side = std::max(1.0, pitch * chainTileShare);
        return {left + column * pitch, top + row * pitch * 1.17, side, side * tileAspect};
    }
};

ChainView::ChainView(QWidget* parent) : TileCanvas(parent) {}

void ChainView::showChain(const Chain& chain, const Word& word, Motion motion, int lastWordLength)
{
    const QString text = m_mask.shown(chain);
    updateAccessibleName(this, tr("The chain ends with %1, and starts with %2.")
                                   .arg(Wording::spelled(text.right(7)), Wording::spelled(text.left(4))));
    if (chain.letters() == m_chain.letters() && chain.origins() == m_chain.origins() && word == m_word &&
        !tiles().isEmpty() && lastWordLength == m_lastWordLength)
        return;
    m_lastWordLength = lastWordLength;
    m_chain = chain;
    m_word = word;
    rearrange(motion);
}

void ChainView::absorbWord(const Chain& longer, int overlap)
{
    const int added = static_cast<int>(m_word.size()) - overlap;
    for (int index = 0; index < added && added <= std::ssize(longer.origins()); ++index)
        renameTile(wordKey(overlap + index), TileKey{longer.origins().end()[index - added].serial});
}

QSize ChainView::minimumSizeHint() const
{
    return {zoomed(240), zoomed(m_wordRow ? 84 : 44)};
}

ChainView::Columns ChainView::measure() const
{
    Columns columns;
    const int length = static_cast<int>(m_chain.letters().size());
    columns.overlap = m_chain.overlap(m_word);
    columns.reach = m_chain.overlapAhead(m_word);
    const int lastWord = m_wordRow ? std::clamp(m_lastWordLength, fewestTailLetters, mostTailLetters) : headLetters + 1;
    columns.tail = std::max(lastWord, columns.reach);
    const int fewest = std::min(length, headLetters + 1 + columns.tail);
    const int room = std::clamp(width() / zoomed(44) - fewest, leastRoomForWord, roomForWord);
    const int after = m_wordRow ? std::max(room, static_cast<int>(m_word.size()) - columns.reach + 1) : 0;

    // Tiles shrink as the chain grows, down to a size that is still easy to read and hit; then the middle folds away.
    const double rows = m_wordRow ? 2.17 : 1;
    const double largest = std::min<double>(height() / (rows + 0.25), zoomed(m_wordRow ? 96 : 68));
    const double smallest = std::min<double>(largest, m_wordRow ? std::max(zoomed(46), width() / 20) : zoomed(30));
    columns.pitch = std::clamp(width() / static_cast<double>(length + after), smallest, largest);
    columns.pitch = std::max(1.0, std::min(columns.pitch, width() / static_cast<double>(fewest + after)));
    columns.chain = std::clamp(static_cast<int>(width() / columns.pitch + 0.001) - after, fewest, length);
    columns.hidden = columns.chain < length ? length - columns.chain + 1 : 0;
    columns.left = (width() - (columns.chain + after) * columns.pitch) / 2;
    columns.top = (height() - rows * columns.pitch) / 2;
    return columns;
}

TileArrangement ChainView::arrange() const
{
    const Columns columns = measure();
    TileArrangement arrangement;
    arrangeChain(columns, arrangement);
    if (m_wordRow)
        arrangeWord(columns, arrangement);
    return arrangement;
}

void ChainView::arrangeChain(const Columns& columns, TileArrangement& arrangement) const
{
    const int length = static_cast<int>(m_chain.letters().size());
    const QString letters = m_mask.shown(m_chain);
    const int roomyHead = std::min(columns.chain / 3, columns.chain - 1 - columns.tail);
    const int head = columns.hidden > 0 ? std::max(headLetters, roomyHead) : length;
    for (int column = 0; column < columns.chain; ++column) {
        if (column == head) {
            arrangement.backdrop.push_back({.box = columns.box(column, 0), .face = {"…", TileLook::Bare}});
            continue;
        }
        const int index = column < head ? column : length - (columns.chain - column);
        const int fromEnd = length - index;
        const bool matched = fromEnd <= columns.reach && columns.reach - fromEnd < std::ssize(m_word);
        const TileLook look = !matched ? TileLook::Plain : columns.overlap > 0 ? TileLook::Accent : TileLook::Matching;
        const LetterOrigin& origin = m_chain.origins()[index];
        const TileFace face{.text = letters.mid(index, 1), .look = look, .seat = origin.seat};
        const bool pickable = m_wordRow && fromEnd <= pickableLetters && (columns.hidden == 0 || column > head);
        const QString name = pickable ? tr("%1, start the word with “%2”").arg(face.text, letters.mid(index))
                                      : tr("%1, in the chain").arg(face.text);
        arrangement.tiles.push_back({TileKey{origin.serial}, columns.box(column, 0), face, name, pickable});
    }
}

void ChainView::arrangeWord(const Columns& columns, TileArrangement& arrangement) const
{
    const int first = columns.chain - columns.reach;
    const int length = static_cast<int>(m_word.size());
    for (int index = 0; index < length; ++index) {
        const TileLook look = index >= columns.reach ? TileLook::Fresh
                              : columns.overlap > 0  ? TileLook::Accent
                                                     : TileLook::Matching;
        const TileFace face{lettersText(m_word.substr(index, 1)), look};
        arrangement.tiles.push_back(
            {wordKey(index), columns.box(first + index, 1), face, tr("%1, in your word").arg(face.text)});
    }
    const TileFace next{.look = hasFocus() ? TileLook::Caret : TileLook::Slot};
    arrangement.backdrop.push_back({.box = columns.box(first + length, 1), .face = next});
}

void ChainView::tileClicked(TileKey key)
{
    const int number = static_cast<int>(key);
    if (number < 0) {
        emit wordLetterClicked(static_cast<std::size_t>(-1 - number));
        return;
    }
    const auto& origins = m_chain.origins();
    const auto found = std::ranges::find(origins, number, &LetterOrigin::serial);
    emit endingPicked(m_chain.letters().substr(found - origins.begin()));
}

} // namespace wordring
