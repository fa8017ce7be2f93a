#include "ui/theme/theme.h"

namespace wordring {

const Theme& lightTheme()
{
    static const Theme colours{
        .window = 0xf4efe4U,
        .panel = 0xfffdf8U,
        .raised = 0xefe7d4U,
        .border = 0xe0d7c1U,
        .outline = 0x9c8a5cU,
        .text = 0x26221cU,
        .muted = 0x675d4bU,
        .good = 0x186a38U,
        .bad = 0xb0231bU,
        .warm = 0xb03e15U,
        .cool = 0x0f6b67U,
        .onAccent = 0xffffffU,
        .banner = 0xfbe9b7U,
        .tile = 0xfff4d9U,
        .tileEdge = 0xd3b97cU,
        .tileText = 0x26221cU,
        .freshTile = 0x3a342aU,
        .freshTileText = 0xfffdf8U,
        .seats = {0x8f5200U, 0x6240b8U, 0x1a5fb0U, 0xad2468U, 0x2c6b1fU, 0x0b6880U, 0x8a3f2cU, 0x56586bU},
    };
    return colours;
}

const Theme& darkTheme()
{
    static const Theme colours{
        .window = 0x16181dU,
        .panel = 0x20242bU,
        .raised = 0x2f3540U,
        .border = 0x343a45U,
        .outline = 0x747e8eU,
        .text = 0xeef0f4U,
        .muted = 0xa3acbaU,
        .good = 0x6fdc94U,
        .bad = 0xff948aU,
        .warm = 0xff9a6bU,
        .cool = 0x4fd1c0U,
        .onAccent = 0x10201eU,
        .banner = 0x3d3418U,
        .tile = 0x353c48U,
        .tileEdge = 0x12151aU,
        .tileText = 0xeef0f4U,
        .freshTile = 0xeef0f4U,
        .freshTileText = 0x16181dU,
        .seats = {0xf5b942U, 0xb9a0ffU, 0x7cb8ffU, 0xff93c2U, 0x9bdb72U, 0x62d4f0U, 0xf0a98fU, 0xc3c7d9U},
    };
    return colours;
}

const Theme& highContrastTheme()
{
    static const Theme colours{
        .window = 0x000000U,
        .panel = 0x000000U,
        .raised = 0x262626U,
        .border = 0xffffffU,
        .outline = 0xa0a0a0U,
        .text = 0xffffffU,
        .muted = 0xe6e6e6U,
        .good = 0x5cff8fU,
        .bad = 0xff9c9cU,
        .warm = 0xffe600U,
        .cool = 0x3df5ffU,
        .onAccent = 0x000000U,
        .banner = 0x262626U,
        .tile = 0x000000U,
        .tileEdge = 0xffffffU,
        .tileText = 0xffffffU,
        .freshTile = 0xffffffU,
        .freshTileText = 0x000000U,
        .seats = {0xffe600U, 0xd7b8ffU, 0x8fcbffU, 0xffa8d4U, 0x9dff70U, 0x3df5ffU, 0xffbe99U, 0xffffffU},
    };
    return colours;
}

} // namespace wordring
