#include "ui/window/network_access.h"

#include "net/rejoin_token_store.h"
#include "ui/network/network_play.h"
#include "ui/theme/look.h"
#include "ui/widgets/page.h"

#include <QBoxLayout>
#include <QMainWindow>
#include <QMenuBar>

namespace wordring {

NetworkAccess::NetworkAccess(GameSession& session, QMainWindow& window, QBoxLayout& bars)
    : m_session(session), m_window(window), m_bars(bars)
{
    QObject::connect(
        &session, &GameSession::gaveUp, &window,
        [tokens = net::RejoinTokenStore(session.folders().data)](const std::string& id) { tokens.remove(id); });
}

NetworkAccess::~NetworkAccess() = default;

bool NetworkAccess::isAtTable() const
{
    return m_play && m_play->isAtTable();
}

std::vector<int> NetworkAccess::seatColours() const
{
    return m_play ? m_play->seatColours() : std::vector<int>();
}

void NetworkAccess::showDialog()
{
    play().showDialog();
}

bool NetworkAccess::resume(const std::string& id)
{
    if (!net::RejoinTokenStore(m_session.folders().data).has(id))
        return false;
    play().resume(id);
    return true;
}

bool NetworkAccess::requestRematch()
{
    if (!m_play || !m_play->isActive())
        return false;
    m_play->requestRematch();
    return true;
}

bool NetworkAccess::playWords(const DictionaryRef& list, const std::vector<Word>& words)
{
    return m_play && m_play->playWords(list, words);
}

TableScreen* NetworkAccess::screenFor(const LiveGame& game)
{
    return m_play ? m_play->screenFor(game) : nullptr;
}

void NetworkAccess::leave()
{
    if (m_play)
        m_play->leave();
}

NetworkPlay& NetworkAccess::play()
{
    if (m_play)
        return *m_play;
    m_play = std::make_unique<NetworkPlay>(m_session, &m_window);
    m_bars.addWidget(m_play->statusBar());
    zoomLayouts(m_play->statusBar());
    m_window.menuBar()->insertMenu(m_window.menuBar()->actions().constLast(), m_play->guestMenu());
    QObject::connect(m_play.get(), &NetworkPlay::notice, &m_session, &GameSession::notice);
    QObject::connect(m_play.get(), &NetworkPlay::focusReleased, &m_window, [this] {
        const QList<Page*> pages = m_window.findChildren<Page*>();
        if (const auto shown = std::ranges::find_if(pages, &Page::isVisible); shown != pages.end())
            (*shown)->setFocus();
    });
    return *m_play;
}

} // namespace wordring
