#include "ui/network/table_bar.h"

#include "net/guest_session.h"
#include "net/host_session.h"
#include "ui/network/table_news.h"
#include "ui/text/wording.h"
#include "ui/widgets/announce.h"
#include "ui_table_bar.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>

namespace wordring {

TableBar::TableBar(QWidget* parent) : QFrame(parent), m_ui(std::make_unique<Ui::TableBar>())
{
    m_ui->setupUi(this);
    hide();
    connect(m_ui->copyButton, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_table->invitation().line()); });
    connect(m_ui->waitButton, &QPushButton::clicked, this, [this] {
        m_awaited = TableNews::of(*m_table, false).awaySeats;
        refresh();
    });
    connect(m_ui->handButton, &QPushButton::clicked, this, &TableBar::handToAi);
    connect(m_ui->retryButton, &QPushButton::clicked, this,
            [this] { qobject_cast<net::GuestSession*>(m_table)->guest().rejoin(); });
    connect(m_ui->rematchButton, &QPushButton::clicked, this, [this] { m_table->wishRematch(); });
}

TableBar::~TableBar() = default;

void TableBar::setTable(net::TableSession* table)
{
    m_table = table;
    if (table)
        connect(table, &net::TableSession::changed, this, &TableBar::refresh);
    refresh();
}

void TableBar::changeEvent(QEvent* event)
{
    QFrame::changeEvent(event);
    if (event->type() != QEvent::LanguageChange)
        return;
    m_ui->retranslateUi(this);
    refresh();
}

void TableBar::refresh()
{
    TableNews news = m_table ? TableNews::of(*m_table, false) : TableNews();
    if (news.awaySeats != m_awaited)
        m_awaited.clear();
    else if (!m_awaited.empty())
        news = TableNews::of(*m_table, true);

    const bool hadFocus = isAncestorOf(QApplication::focusWidget());
    const bool isSomeoneAway = !news.awaySeats.empty();
    m_ui->copyButton->setVisible(isSomeoneAway);
    m_ui->waitButton->setVisible(isSomeoneAway && m_awaited.empty());
    m_ui->handButton->setVisible(isSomeoneAway);
    m_ui->retryButton->setVisible(news.offersRetry);
    m_ui->rematchButton->setVisible(news.offersRematch);
    setVisible(!news.text.isEmpty());
    if (news.text == m_ui->news->text())
        return;
    m_ui->news->setText(news.text);
    if (!news.text.isEmpty())
        announce(this, news.text);
    if (hadFocus)
        emit focusReleased();
}

void TableBar::handToAi()
{
    net::Host& host = qobject_cast<net::HostSession*>(m_table)->host();
    const std::vector<int> away = TableNews::of(*m_table, false).awaySeats;
    if (away.size() == 1)
        return host.handToAi(away.front());
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const int seat : away) {
        const QString name = Wording::name(host.view().seats[seat].player).replace('&', "&&");
        menu->addAction(name, &host, [&host, seat] {
            // The guest may have come back while the menu was open.
            if (host.view().seats[seat].presence == net::Presence::Away)
                host.handToAi(seat);
        });
    }
    menu->popup(m_ui->handButton->mapToGlobal(m_ui->handButton->rect().bottomLeft()));
}

} // namespace wordring
