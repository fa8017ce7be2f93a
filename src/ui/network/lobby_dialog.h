#pragma once

#include "net/guest_session.h"
#include "net/host_session.h"
#include "net/protocol.h"
#include <QDialog>
#include <QWidget>

namespace Ui {
class LobbyDialog;
class LobbySeat;
} // namespace Ui

namespace wordring {

/// One seat in the lobby. The host can change it; a guest only reads it.
class LobbySeat : public QWidget {
    Q_OBJECT

public:
    explicit LobbySeat(QWidget* parent);
    ~LobbySeat() override;

    void showSeat(int index, const net::TableView& table);

signals:
    void edited(const wordring::Player& player);
    void removeWanted();

private:
    std::unique_ptr<Ui::LobbySeat> m_ui;
};

class LobbySeat;
class TableSettings;

/// The seats and settings of a table before its game. It is accepted when the game opens.
class LobbyDialog : public QDialog {
    Q_OBJECT

public:
    LobbyDialog(net::HostSession& table, Dictionaries& dictionaries, QWidget* parent);
    LobbyDialog(net::GuestSession& table, QWidget* parent);
    ~LobbyDialog() override;

private:
    LobbyDialog(net::TableSession& table, bool atHost, QWidget* parent);

    void editSeats(net::Host& host, const Profile& own);
    void editSettings(net::Host& host, Dictionaries& dictionaries);
    void showSeats(const net::TableView& table);
    void showHostStatus(const net::Host& host);
    void showGuestStatus(const net::Guest& guest);
    void setStatus(const QString& text, bool isTrouble = false);

    std::unique_ptr<Ui::LobbyDialog> m_ui;
    /// Null for a guest.
    TableSettings* m_settings = nullptr;
    /// One for every possible seat; those not in use are hidden.
    std::vector<LobbySeat*> m_rows;
};

} // namespace wordring
