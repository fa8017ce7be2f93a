#pragma once

#include "net/guest.h"
#include "net/table_session.h"
#include <QCoreApplication>
#include <QFrame>

namespace Ui {
class TableBar;
}

namespace wordring {

/// What there is to say about a table during and after its game, and what the player can do about it.
struct TableNews {
    Q_DECLARE_TR_FUNCTIONS(TableNews)

public:
    /// Empty when all is well.
    QString text;
    /// Those that this window may wait for, or hand to an AI.
    std::vector<int> awaySeats;
    bool offersRetry = false;
    bool offersRematch = false;

    /// `hasChosenToWait` shortens what a host is told about guests who are away.
    static TableNews of(net::TableSession& table, bool hasChosenToWait);

private:
    static TableNews ofConnection(const net::Guest& guest, bool isOver);
    static TableNews ofAbsence(const net::TableSession& table, bool hasChosenToWait);
    static TableNews ofRematch(const net::TableView& table);
};

/// Shows a table's news above the board, with the choices that go with it. Hidden when there is none.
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
    void refresh();
    void handToAi();

    std::unique_ptr<Ui::TableBar> m_ui;
    QPointer<net::TableSession> m_table;
    /// Those who were away when the host chose to wait.
    std::vector<int> m_awaited;
};

} // namespace wordring
