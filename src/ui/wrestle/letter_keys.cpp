#include "ui/wrestle/letter_keys.h"

#include "system/letters.h"
#include "ui/theme/look.h"

namespace wordring {
namespace {

constexpr TileKey eraseKey{0};

} // namespace

LetterKeys::LetterKeys(QWidget* parent) : TileCanvas(parent) {}

void LetterKeys::setLanguage(const Language& language)
{
    m_rows.clear();
    std::ranges::transform(language.keyboard, std::back_inserter(m_rows), lettersText);
    forgetTiles();
    rearrange(Motion::None);
}

QSize LetterKeys::minimumSizeHint() const
{
    return {zoomed(340), zoomed(96)};
}

TileArrangement LetterKeys::arrange() const
{
    //: The on-screen letters: a to z once each, in the three rows of this language's usual keyboard.
    const QStringList rows = m_rows.isEmpty() ? tr("qwertyuiop asdfghjkl zxcvbnm").split(' ') : m_rows;
    const auto longest = static_cast<double>(std::ranges::max(rows, {}, &QString::size).size());
    // The keys take only part of the width, so that they stay smaller than the chain's tiles.
    const double pitch = std::min({width() / std::max(longest, 16.5), height() / 3.15, 56 * look().zoom});
    const double side = std::max(1.0, pitch * 0.88);
    TileArrangement arrangement;
    for (int row = 0; row < rows.size(); ++row) {
        const bool last = row == rows.size() - 1;
        const auto count = static_cast<double>(rows[row].size() + (last ? 1 : 0));
        QRectF box((width() - count * pitch + pitch - side) / 2, height() / 2.0 + (row - 1.45) * pitch * 1.05, side,
                   side * tileAspect);
        for (const QChar letter : rows[row]) {
            arrangement.tiles.push_back({TileKey{letter.unicode()}, box, {.text = letter}, letter});
            box.translate(pitch, 0);
        }
        if (last)
            arrangement.tiles.push_back({eraseKey, box, {.symbol = Symbol::Erase}, tr("Erase the last letter")});
    }
    return arrangement;
}

void LetterKeys::tileClicked(TileKey key)
{
    if (key == eraseKey)
        emit erased();
    else
        emit typed(Word(1, static_cast<Letter>(key)));
}

} // namespace wordring
