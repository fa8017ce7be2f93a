#pragma once

#include <QWidget>

namespace wordring {

/// Something in a game that is worth a sound, and perhaps more.
struct Cheer {
    enum class Kind {
        /// These three only sound.
        Word,
        Slip,
        YourTurn,
        /// A long word, a big overlap or a new rank.
        Feat,
        /// A perfect round, a win or a personal best.
        Triumph,
    };

    Kind kind = Kind::Word;
    /// For a badge, which sits on the top edge of `panel`; empty where the page says it already.
    QString text;
    const QWidget* panel = nullptr;
};

} // namespace wordring
