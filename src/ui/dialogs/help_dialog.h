#pragma once

#include "lexicon/language_profile.h"
#include "rules/games.h"

#include <QDialog>

namespace wordring {

/// One game's rules at a glance, over the game itself.
class HelpDialog : public QDialog {
    Q_OBJECT

public:
    HelpDialog(GameKind kind, const LanguageProfile& language, QWidget* parent);
};

} // namespace wordring
