#pragma once

#include "ui/game_ui.h"

namespace wordring {

const GameUi& forgerUi();

} // namespace wordring
