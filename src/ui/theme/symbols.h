#pragma once

#include "rules/cards.h"

#include <QPainter>

namespace wordring {

/// Drawn rather than typed, so that they look the same in every font and no fallback font has to load.
enum class Symbol { Check, Cross, Triangle, Erase, Flip, Mirror, Bulb, Warning, Back, Crown };

constexpr Symbol symbolOf(Card card)
{
    return card == Card::Remove ? Symbol::Erase : card == Card::Flip ? Symbol::Flip : Symbol::Mirror;
}

/// Centred in `box`, as large as fits.
void paintSymbol(QPainter& painter, Symbol symbol, const QRectF& box, const QColor& colour);

} // namespace wordring
