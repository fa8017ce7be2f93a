#pragma once

#include "net/host_session.h"
#include "ui/widgets/page.h"
#include "ui/widgets/word_row.h"
#include <QWidget>

class QMenu;

namespace Ui {
class TableScreen;
}

namespace wordring {

/// The standings in the largest type at which every seat fits.
class ScoreWall : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// A row with a symbol has it after its name.
    void setRows(std::vector<WordRow> rows);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<WordRow> m_rows;
};

/// The game in large type, for a host who sits out. It shows only what every seat may see.
class TableScreen : public Page {
    Q_OBJECT

public:
    TableScreen(QMenu* guests, QWidget* parent);
    ~TableScreen() override;

    /// Once for each game of the table.
    void showTable(net::HostSession& table);

signals:
    void homeWanted();
    void fullScreenWanted();

private:
    void retranslate() override;
    void refresh();
    void showClock();

    std::unique_ptr<Ui::TableScreen> m_ui;
    QPointer<net::HostSession> m_table;
};

} // namespace wordring
