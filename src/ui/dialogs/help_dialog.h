#pragma once

#include "rules/games.h"

#include <QDialog>

namespace wordring {

/// One game's rules at a glance, over the game itself.
class HelpDialog : public QDialog {
    Q_OBJECT

public:
    HelpDialog(GameKind kind, QWidget* parent);
};

} // namespace wordring
