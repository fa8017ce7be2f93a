#pragma once

#include "net/link.h"
#include "wordlists/glossary.h"

#include <QPointer>

namespace wordring::net {

/// Stands for a guest in the host's game. It turns what the seat may see into messages, and the guest's proposals into
/// moves. It sends only what has been saved, so a host that restarts never knows less than its guests.
class RemoteParticipant : public Participant {
    Q_OBJECT

public:
    /// The table's guests share `encoder`.
    RemoteParticipant(GameController& referee, int seat, std::shared_ptr<GameEncoder> encoder)
        : Participant(referee, seat), m_encoder(std::move(encoder))
    {
    }

    /// Pass null while the guest is away. A new link is sent the whole game.
    void setLink(Link* link);
    /// See Host::setDictating().
    void setDictating(bool dictates);
    void propose(Proposal proposal);
    /// Sends a word's meaning only if this seat has seen the word in the game. Otherwise a guest could use lookups to
    /// test words for free.
    void define(const Word& word, Glossary& glossary);

    void update(const std::optional<PlayedMove>& move, bool afresh) override;
    void updateClock() override;
    void refuse(int turn, const Move& move, const Judgement& judgement) override;
    bool isPresent() const override { return !m_link.isNull(); }

private:
    Meaning meaningOf(const Word& word, Glossary& glossary) const;
    void send(const HostMessage& message);

    std::shared_ptr<GameEncoder> m_encoder;
    QPointer<Link> m_link;
    /// Whether the game has been saved and begun.
    bool m_begun = false;
    bool m_dictates = false;
    /// The words that the seat has seen, kept between moves because a phone asks for many meanings at once.
    std::optional<std::set<Word>> m_wordsSeen;
    /// The entry count, and whether the clock was running, when this link was last sent a ClockState.
    std::optional<std::pair<std::size_t, bool>> m_toldClock;
};

} // namespace wordring::net
