#pragma once

#include "net/table_session.h"

#include <QFrame>

namespace Ui {
class TableBar;
}

namespace wordring {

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
