#pragma once

#include <chrono>

namespace wordring::net {

/// How long each side waits. Tests shorten these.
struct Timing {
    /// The time allowed for the WebSocket handshake, and then again for the first message.
    std::chrono::milliseconds greeting{5000};
    std::chrono::milliseconds ping{3000};
    /// A link that gives no sign of life for this long is dead.
    std::chrono::milliseconds silence{12000};
    /// The pause between a guest's attempts to get back to its table.
    std::chrono::milliseconds retry{1000};
    /// How long a wrong code counts against an address.
    std::chrono::milliseconds wrongCode{60000};
};

} // namespace wordring::net
