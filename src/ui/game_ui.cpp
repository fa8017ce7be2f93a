#include "ui/game_ui.h"

#include "ui/forger/forger_ui.h"
#include "ui/wrestle/wrestle_ui.h"

namespace wordring {

const GameUi& uiOf(GameKind kind)
{
    // In the order of Play.
    static const std::array all{&forgerUi(), &wrestleUi()};
    static_assert(std::tuple_size_v<decltype(all)> == std::variant_size_v<Play>);
    return *all.at(static_cast<std::size_t>(kind));
}

} // namespace wordring
