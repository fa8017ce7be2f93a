// Each line of the input is one message. tests/net/fixtures is a corpus to start from.
#include "net/protocol.h"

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

/// As a guest does.
void apply(const net::HostMessage& message, std::optional<net::GameState>& game)
{
    if (const auto* state = std::get_if<net::GameState>(&message))
        game = *state;
    if (!game)
        return;
    GameRecord& record = game->record;
    const auto* moved = std::get_if<net::Moved>(&message);
    if (moved && record.awaits(moved->seat) && record.rules().accepts(record, moved->seat, moved->move, moved->verdict))
        record.rules().apply(record, moved->seat, moved->move, moved->verdict);
    net::TurnState::of(record, game->you);
    if (!record.rules().judgeAll(record, nullptr, StoredVerdicts::Keep))
        std::abort();
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    std::optional<net::GameState> game;
    for (const QString& text : QString::fromUtf8(QByteArrayView(data, static_cast<qsizetype>(size))).split('\n')) {
        static_cast<void>(readChecked(net::readGuestMessage, text));
        if (const auto message = readChecked(net::readHostMessage, text))
            apply(*message, game);
    }
    return 0;
}
