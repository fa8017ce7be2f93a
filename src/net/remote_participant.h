#pragma once

#include "net/link.h"
#include "wordlists/glossary.h"

#include <QPointer>

namespace wordring::net {

/// A guest's seat at the referee. It turns what the seat may see into messages, and proposals into moves. It tells only
/// what is on disk, so a host that restarts never knows less than its guests.
class RemoteParticipant : public Participant {
    Q_OBJECT

public:
    using Participant::Participant;

    /// Null while the guest is away. A new link gets the whole game.
    void setLink(Link* link);
    void propose(Proposal proposal);
    /// Tells the meaning only of a word that this seat has seen in the game, or asking would be a way to try words for
    /// free.
    void define(const Word& word, Glossary& glossary);

    void update(const std::optional<PlayedMove>& move, bool afresh) override;
    void updateClock() override;
    void refuse(int turn, const Move& move, const Judgement& judgement) override;
    bool isPresent() const override { return !m_link.isNull(); }

private:
    Meaning meaningOf(const Word& word, Glossary& glossary) const;
    void send(const HostMessage& message);

    QPointer<Link> m_link;
    /// Whether the game has been saved and begun.
    bool m_begun = false;
    /// The entry and the state of the clock that this link last heard of.
    std::optional<std::pair<std::size_t, bool>> m_toldClock;
};

} // namespace wordring::net
