#pragma once

#include <QObject>
#include <QPointer>

namespace Ui {
class MainWindow;
}

namespace wordring {

class GameBoard;
class Page;

/// The Move menu: it acts on the page on show, and is enabled as far as that page's game allows.
class MoveMenu : public QObject {
    Q_OBJECT

public:
    explicit MoveMenu(Ui::MainWindow& ui);

    void setPage(Page* page);

private:
    void refresh();
    /// Null unless the page is a board with a game.
    GameBoard* board() const;

    Ui::MainWindow& m_ui;
    QPointer<Page> m_page;
};

} // namespace wordring
