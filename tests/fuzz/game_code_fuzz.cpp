#include "rules/game_code.h"

#include <cstdlib>

/// Whatever reads as a code must describe a set-up that writes and reads back the same.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace wordring;
    const auto coded = readGameCode({reinterpret_cast<const char*>(data), size});
    if (!coded)
        return 0;
    const auto again = readGameCode(gameCode(coded->setup));
    if (!again || again->setup != coded->setup)
        std::abort();
    return 0;
}
