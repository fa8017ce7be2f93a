#pragma once

#include "ai/search/searcher.h"

namespace wordring::search {

/// Finds out whether any word of a group is worth at least `need`, not counting the points for its overlap. Each word
/// is joined to the chain as if the group's prefix were its whole overlap. A word that really overlaps further belongs
/// to the longer prefix's group too, and gets its full score there.
class GroupSearch {
public:
    GroupSearch(Searcher& searcher, const Group& group, int need);

    Proof run(RootId likelyWitness);

private:
    friend class Sweep;
    using Aim = Searcher::Aim;

    /// After a word is refuted, this is how many last letters another word must share with it to be refuted by the same
    /// reply. It is empty if the reply refutes only that word. It never covers the words that the refutation itself
    /// plays later (see Reserved).
    using SharedLetters = std::optional<int>;

    bool offered(RootId id) const;
    /// Plays the word, which must be playable, and returns a bound on the opponent's value after it.
    Bound reply(RootId id, Aim aim);
    bool standsAlone(RootId id, const Bound& reply) const;
    /// Searches one word. A win is put in m_win, and a loss is added to m_losses.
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
