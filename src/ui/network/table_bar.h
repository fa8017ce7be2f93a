#pragma once

#include "net/guest.h"
#include "net/table_session.h"
#include <QCoreApplication>
#include <QFrame>

namespace Ui {
class TableBar;
}

namespace wordring {

namespace net {
class Host;
}

/// What there is to say about a table, and what the person at this window can do about it.
struct TableNews {
    Q_DECLARE_TR_FUNCTIONS(TableNews)

public:
    enum class Choice { Retry, Rematch, StartRematch, EndRound, Pause, GoOn };

    /// Empty when all is well.
    QString text;
    std::set<Choice> choices;
    /// Those that this window may wait for, or hand to an AI.
    std::vector<int> awaySeats;
    /// The name of the seat that someone is asking the host for.
    QString claim;
    bool showsCountdown = false;

    /// `hasChosenToWait` shortens what a host is told about guests who are away.
    static TableNews of(net::TableSession& table, bool hasChosenToWait);

private:
    static TableNews ofConnection(const net::Guest& guest, bool isOver);
    static TableNews ofBreak(const LiveGame& game, bool atHost);
    static TableNews ofRace(const net::TableView& table, const LiveGame& game);
    static QString absenceOf(const net::TableView& table, const std::vector<int>& away);
    static TableNews ofAbsence(const net::TableSession& table, bool hasChosenToWait);
    static TableNews ofRematch(const net::TableView& table);
};

/// Shows a table's news above the board or in the lobby, with the choices that go with it. Hidden when there is none.
class TableBar : public QFrame {
    Q_OBJECT

public:
    explicit TableBar(QWidget* parent);
    ~TableBar() override;

    /// Null for no table.
    void setTable(net::TableSession* table);

signals:
    /// A choice was made by keyboard, so typing should go to the board again.
    void focusReleased();

protected:
    void changeEvent(QEvent* event) override;

private:
    /// Only for the buttons that a guest never sees.
    net::Host& host() const;
    void followGame();
    void refresh();
    void handToAi();

    std::unique_ptr<Ui::TableBar> m_ui;
    QPointer<net::TableSession> m_table;
    /// Those who were away when the host chose to wait.
    std::vector<int> m_awaited;
    QString m_claim;
};

} // namespace wordring
