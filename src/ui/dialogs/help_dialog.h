#pragma once

#include "lexicon/language.h"
#include "rules/games.h"

#include <QDialog>

namespace wordring {

/// One game's rules at a glance, over the game itself.
class HelpDialog : public QDialog {
    Q_OBJECT

public:
    HelpDialog(GameKind kind, const Lexicon& lexicon, QWidget* parent);
};

} // namespace wordring
