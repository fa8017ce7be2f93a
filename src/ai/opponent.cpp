#include "ai/opponent.h"

#include "ai/levels.h"
#include "ai/wrestle_ai.h"
#include "rules/forger/rack_solver.h"
#include "rules/game_rules.h"

namespace wordring {
namespace {

/// With its letters in view, even the lowest level sees a word this often.
constexpr int seenOnRackPercent = 10;

struct MoveChooser {
    const WrestleAi& ai;
    const GameRecord& view;
    int seat;
    AiRequest request;
    const std::stop_token& stop;

    Move operator()(const WrestlePlay& /*play*/) const { return ai.choose(positionOf(view), request, stop).move; }

    /// The best word that the level knows and doesn't overlook, or else the least that it knows.
    Move operator()(const ForgerPlay& play) const
    {
        const LevelRow& level = rowOf(request.level);
        Random random(Seed{Random(request.seed, seat).next()}, view.rules().turn(view, seat));
        std::vector<RackWord> words = missedWords(play.played.back().of(seat), ai.lexicon());
        std::ranges::stable_sort(words, std::greater{}, &RackWord::points);
        for (const Vocabulary vocabulary : vocabulariesOf(level, ai.lexicon())) {
            Move move;
            for (const RackWord& word : words) {
                // Inflected forms count in this game.
                WordFacts facts = word.facts;
                facts.root = true;
                if (!vocabulary.has(facts))
                    continue;
                move.word = word.word;
                if (comesToMind(level, facts, random) || random.percent(seenOnRackPercent))
                    break;
            }
            if (!move.isPass())
                return move;
        }
        return {};
    }

    Move operator()(const auto& /*play*/) const { return {}; }
};

} // namespace

Opponent opponentUsing(std::shared_ptr<const WrestleAi> ai)
{
    return [ai = std::move(ai)](const GameRecord& view, int seat, Seed seed, const std::stop_token& stop) {
        const AiRequest request{view.players[seat].level.value_or(Level::Lowest), seed};
        return std::visit(MoveChooser{*ai, view, seat, request, stop}, view.play);
    };
}

} // namespace wordring
