#include "net/host_session.h"

#include "game/new_game.h"
#include "records/class_report.h"
#include "system/when_ready.h"

namespace wordring::net {

HostSession::HostSession(GameSession& session, GameRecord setup, const Timing& timing)
    : TableSession(session), m_host(std::move(setup), {}, timing)
{
    relaySignals();
}

HostSession::HostSession(GameSession& session, ClaimedGame saved, const RejoinTokens& rejoin, const Timing& timing)
    : TableSession(session), m_host(saved.record, rejoin.tokens, timing), m_saved(std::move(saved))
{
    m_host.setLocked(rejoin.locked);
    relaySignals();
}

void HostSession::relaySignals()
{
    connect(&m_host, &Host::changed, this, &TableSession::changed);
    whenReady(session().store().recentPractice(std::nullopt), this,
              [this](const std::vector<GameRecord>& races) { m_earlierRaces = races; });
    connect(&m_host, &Host::gameOver, this, [this] { m_earlierRaces.push_back(game()->record()); });
    for (const std::string& language : std::set{Language::english().code, m_host.setup().dictionary.language})
        m_host.maskNamesWith(session().dictionaries().builtInOrWordless(language).lexicon);
    connect(&m_host, &Host::admissionChanged, this, [this] {
        if (game() && !game()->record().isOver())
            keepTokens(game()->record().id, rejoinTokens());
    });
    connect(&m_host, &Host::rematchAgreed, this, &HostSession::deal);
    connect(&m_host, &Host::guestQuit, this, [this](const QString& name) {
        emit notice(tr("%1 has quit. An AI plays that seat from here on.").arg(name));
    });
}

Outcome<void> HostSession::listen(const Invitation& invitation)
{
    Outcome<void> listening = m_host.listen(invitation);
    if (listening && m_saved) {
        referee(std::move(*m_saved));
        m_saved.reset();
    }
    return listening;
}

void HostSession::start()
{
    if (game() || m_saved || !m_host.canStart())
        return;
    m_host.dropOpenSeats();
    deal();
}

void HostSession::playWords(std::vector<Word> words)
{
    m_nextWords = std::move(words);
    m_host.startRematch();
    m_nextWords.clear();
}

void HostSession::deal()
{
    GameRecord setup = m_host.setup();
    setup.seed = randomSeed();
    const Dictionary dictionary = session().dictionaries().openOrBuiltIn(setup.dictionary);
    setup.dictionary = dictionary.ref;
    setup.rules().fitToWords(setup, *dictionary.lexicon);
    if (!m_nextWords.empty())
        keepToWords(setup, m_nextWords, *dictionary.lexicon);
    else
        setup.plan = planRace(setup, *dictionary.lexicon, m_earlierRaces);
    referee(session().store().add(dealGame(std::move(setup), dictionary)));
}

void HostSession::referee(ClaimedGame game)
{
    keepTokens(game.record.id, rejoinTokens());
    std::unique_ptr<GameController> controller = session().makeReferee(std::move(game));
    m_host.referee(*controller);
    open(std::move(controller));
}

RejoinTokens HostSession::rejoinTokens() const
{
    return {.invitation = invitation(), .tokens = m_host.tokens(), .locked = m_host.isLocked()};
}

} // namespace wordring::net
