#include "rules/games.h"

#include "rules/game_rules.h"

namespace wordring {
namespace {

template <typename... Plays>
std::array<const GameRules*, sizeof...(Plays)> rulesOfEach(std::type_identity<std::variant<Plays...>> /*games*/)
{
    return {&Plays::rules()...};
}

} // namespace

const char* keyOf(GameKind kind)
{
    return static_cast<std::size_t>(kind) < std::variant_size_v<Play> ? rulesOf(kind).facts().key : "";
}

const GameRules& rulesOf(GameKind kind)
{
    static const auto all = rulesOfEach(std::type_identity<Play>());
    return *all.at(static_cast<std::size_t>(kind));
}

} // namespace wordring
