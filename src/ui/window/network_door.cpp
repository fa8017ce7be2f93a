#include "ui/window/network_door.h"

#include "ui/network/network_play.h"
#include "ui/theme/look.h"
#include "ui/widgets/page.h"

#include <QBoxLayout>

namespace wordring {

NetworkDoor::NetworkDoor(GameSession& session, QWidget& window, QBoxLayout& bars)
    : m_session(session), m_window(window), m_bars(bars)
{
}

NetworkDoor::~NetworkDoor() = default;

void NetworkDoor::showDialog()
{
    play().showDialog();
}

bool NetworkDoor::resume(const std::string& id)
{
    if (!NetworkPlay::isNetworkGame(m_session.folders(), id))
        return false;
    play().resume(id);
    return true;
}

bool NetworkDoor::requestRematch()
{
    if (!m_play || !m_play->isActive())
        return false;
    m_play->requestRematch();
    return true;
}

void NetworkDoor::leave()
{
    if (m_play)
        m_play->leave();
}

NetworkPlay& NetworkDoor::play()
{
    if (m_play)
        return *m_play;
    m_play = std::make_unique<NetworkPlay>(m_session, &m_window);
    m_bars.addWidget(m_play->statusBar());
    zoomLayouts(m_play->statusBar());
    QObject::connect(m_play.get(), &NetworkPlay::notice, &m_session, &GameSession::notice);
    QObject::connect(m_play.get(), &NetworkPlay::focusReleased, &m_window, [this] {
        const QList<Page*> pages = m_window.findChildren<Page*>();
        if (const auto shown = std::ranges::find_if(pages, &Page::isVisible); shown != pages.end())
            (*shown)->setFocus();
    });
    return *m_play;
}

} // namespace wordring
