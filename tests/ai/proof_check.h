#pragma once

#include "ai/expert.h"
#include "support/small_games.h"

namespace wordring::test {

/// Puts slices, logs, spares and threads to work on a handful of words.
constexpr search::Tuning eagerTuning{.fewWords = 1,
                                     .sliceSize = 8,
                                     .fewestLogged = 2,
                                     .fewestForSpares = 2,
                                     .sparesFromDepth = 1,
                                     .positionsBeforeThreads = 0,
                                     .bytes = 24 << 20};

/// Whether Expert proves the value that minimax finds, with a legal, inoffensive move that reaches it. The seed also
/// picks the tuning and the number of threads.
inline bool agreesWithMinimax(std::uint64_t seed, int seats, int turnsLeft, int mostWords)
{
    const SmallGame game = smallGame(Seed{seed}, seats, turnsLeft, mostWords);
    const auto index = search::WordIndex::build(*game.lexicon, {}, game.position.rule());
    const search::Tuning tuning = seed % 4 == 0 ? search::Tuning{.bytes = eagerTuning.bytes} : eagerTuning;
    search::Duel duel(*index, game.position, Seed{seed}, {.threads = seed % 16 == 1 ? 3U : 1U}, tuning);
    const AiChoice choice = searchDuel(duel, *game.lexicon, game.position, Seed{seed});
    const auto id = game.lexicon->find(choice.move.word);
    return choice.proved && game.position.judge(choice.move, *game.lexicon).verdict == Verdict::Ok &&
           !(id && game.lexicon->facts(*id).offensive) && choice.points == pointsOf(game.position, choice.move) &&
           choice.value == minimaxValue(game) && choice.value == minimaxValueOf(game, choice.move);
}

} // namespace wordring::test
