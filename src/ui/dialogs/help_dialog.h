#pragma once

#include "lexicon/language.h"
#include "rules/games.h"

#include <QDialog>

namespace wordring {

/// The full rules: a tab for each game, and one for what they share.
class HelpDialog : public QDialog {
    Q_OBJECT

public:
    /// Opens at the game that is being played, if there is one.
    HelpDialog(std::optional<GameKind> playing, const Lexicon& lexicon, QWidget* parent);
};

} // namespace wordring
