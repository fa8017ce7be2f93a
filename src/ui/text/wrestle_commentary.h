#pragma once

#include "game/wrestle_controller.h"

#include <QCoreApplication>

namespace wordring {

/// What the Word Wrestle board says as a game goes on.
class WrestleCommentary {
    Q_DECLARE_TR_FUNCTIONS(WrestleCommentary)

public:
    static QString subtitle(const WrestleController& game);
    /// Whose turn it is.
    static QString turn(const WrestleController& game);
    /// What the move being built would score on `chain`, the chain after its cards.
    static QString draft(const WrestleController& game, const Chain& chain, const WrestleMove& move);
    static QString played(const WrestleTurn& turn, const Player& player);
    static QString hint(const Hint& hint);
};

} // namespace wordring
