#pragma once

#include "net/hosted_table.h"
#include "net/joined_table.h"

#include <QDialog>

namespace Ui {
class LobbyDialog;
}

namespace wordring {

class LobbySeat;

/// The seats and settings of a table before its game. It is accepted when the game opens.
class LobbyDialog : public QDialog {
    Q_OBJECT

public:
    LobbyDialog(net::HostedTable& table, GameSession& session, QWidget* parent);
    LobbyDialog(net::JoinedTable& table, QWidget* parent);
    ~LobbyDialog() override;

private:
    LobbyDialog(net::Table& table, bool atHost, QWidget* parent);

    void editSeats(net::Host& host);
    void editSettings(net::Host& host, GameSession& session);
    WrestleSettings chosenSettings() const;
    void showSeats(const net::TableView& table);
    void showHostStatus(const net::TableView& table);
    void showGuestStatus(const net::Guest& guest);
    void setStatus(const QString& text, bool isTrouble = false);

    std::unique_ptr<Ui::LobbyDialog> m_ui;
    /// One for every possible seat; those not in use are hidden.
    std::vector<LobbySeat*> m_rows;
};

} // namespace wordring
