#pragma once

#include "ai/search/searcher.h"

namespace wordring::search {

/// Asks whether some word of one group is worth `need`, its points aside. Each word is laid on the chain as if the
/// prefix were its overlap. Where it really has a longer one, that move is covered under the longer prefix.
class GroupSearch {
public:
    GroupSearch(Searcher& searcher, const Group& group, int need);

    Proof run(RootId likelyWitness);

private:
    friend class Sweep;
    using Aim = Searcher::Aim;

    /// How many last letters a word must share with a refuted one to be refuted too, if any number will do. That
    /// doesn't hold for the words that the refutation reserves.
    using SharedLetters = std::optional<int>;

    bool offered(RootId id) const;
    /// The opponent's bound after a playable word.
    Bound reply(RootId id, Aim aim);
    bool standsAlone(RootId id, const Bound& reply) const;
    /// Sets m_win or adds to m_losses.
    SharedLetters tryWord(RootId id, Aim aim);
    void tryOrDeny(RootId id, Aim aim);
    void tryEach();
    void tryLikely(RootId likelyWitness);
    void findSpares(Proof& win);

    Searcher& m_searcher;
    const Tuning& m_tuning;
    const WordIndex& m_index;
    UsedWords& m_used;
    Reservations& m_reserved;
    Searcher::Frame& m_frame;
    const Group& m_group;
    const State& m_state;
    const Prefix& m_words;
    const int m_need;
    const Reservations::Mark m_start;
    const Width m_width;
    const bool m_isFirstTurn;
    const std::optional<Vocabulary> m_vocabulary;
    Bound m_losses;
    std::optional<Proof> m_win;
};

} // namespace wordring::search
