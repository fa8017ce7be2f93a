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

/// Rows in the largest type at which all of them fit.
class ScoreWall : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Up to eight rows stand in one column. A row's symbol and note follow its text.
    void setRows(std::vector<WordRow> rows);

protected:
    const std::vector<WordRow>& rows() const { return m_rows; }
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<WordRow> m_rows;
};

/// The best three places of the standings, each on its step. Those who share a place share its step.
class Podium : public ScoreWall {
    Q_OBJECT

public:
    using ScoreWall::ScoreWall;

    void setStandings(std::vector<WordRow> standings);

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// The table's phase in large type, for a host who sits out. It shows only what every seat may see.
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
    void reviewWanted();
    void reportWanted();
    void leaderboardWanted();

private:
    void retranslate() override;
    /// Turns a burst of changes, as when a class submits at once, into one refresh().
    void refreshSoon();
    void refresh();
    /// A game of spelling reveals its last word like every other, and then waits for the host to ask for the result.
    bool showsLastWord() const;
    void goOn();
    void showSeats(const GameRecord& view, bool isRacing);
    void showButtons(const LiveGame& game);
    void showClock();

    std::unique_ptr<Ui::TableScreen> m_ui;
    QPointer<net::HostSession> m_table;
    QTimer m_refresh;
    bool m_resultWanted = false;
    /// The latest round's, since a game that is over gives none.
    QString m_lastClue;
    /// What has the keyboard in the present phase.
    QWidget* m_mainWidget = nullptr;
};

} // namespace wordring
