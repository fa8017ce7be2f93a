#pragma once

#include "net/protocol.h"

#include <QWidget>

namespace Ui {
class LobbySeat;
}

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

} // namespace wordring
