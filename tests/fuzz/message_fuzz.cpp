// Each line of the input is one message. tests/net/fixtures is a corpus to start from.
#include "net/game_mirror.h"

#include <QStringList>

#include <cstdlib>

namespace {

using namespace wordring;

/// Whatever was read must be read again, unchanged, after it is written.
template <typename Read>
auto readChecked(Read read, const QString& text)
{
    const auto message = read(text);
    if (message) {
        const QString written = net::encode(*message);
        const auto again = read(written);
        if (!again || net::encode(*again) != written)
            std::abort();
    }
    return message;
}

void apply(const net::HostMessage& message, std::optional<net::GameMirror>& game)
{
    const auto* state = std::get_if<net::GameState>(&message);
    const auto* moved = std::get_if<net::Moved>(&message);
    if (state && game)
        game->replace(*state);
    else if (state)
        game.emplace(*state);
    else if (moved && game)
        game->append(*moved);
    if (game && game->ownRecord().scores() != game->position().scores())
        std::abort();
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    std::optional<net::GameMirror> game;
    for (const QString& text : QString::fromUtf8(QByteArrayView(data, static_cast<qsizetype>(size))).split('\n')) {
        static_cast<void>(readChecked(net::readGuestMessage, text));
        if (const auto message = readChecked(net::readHostMessage, text))
            apply(*message, game);
    }
    return 0;
}
