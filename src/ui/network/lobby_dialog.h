#pragma once

#include "net/guest_session.h"
#include "net/host_session.h"
#include "net/protocol.h"
#include <QDialog>
#include <QPushButton>

namespace Ui {
class LobbyDialog;
} // namespace Ui

namespace wordring {

/// One seat in the lobby, small enough that 32 fit side by side. A click lets the host change it.
class LobbySeat : public QPushButton {
    Q_OBJECT

public:
    explicit LobbySeat(QWidget* parent);

    void showSeat(int index, const net::TableView& table);
    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    net::SeatView m_seat;
    QString m_name;
    QString m_note;
};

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

    void editSeats(net::Host& host, PreferenceFile& preferences);
    void showSeatMenu(net::Host& host, PreferenceFile& preferences, int index);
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
