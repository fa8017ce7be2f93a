#pragma once

#include "ui/game_ui.h"

namespace wordring {

const GameUi& wrestleUi();

} // namespace wordring
