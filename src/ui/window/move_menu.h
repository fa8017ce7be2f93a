#pragma once

#include "game/game_session.h"

#include <QPointer>

namespace Ui {
class MainWindow;
}

namespace wordring {

class Page;

/// The Move menu: it acts on the page on show, and is enabled as far as that page's game allows.
class MoveMenu : public QObject {
    Q_OBJECT

public:
    MoveMenu(Ui::MainWindow& ui, GameSession& session);

    void setPage(Page* page);

private:
    void refresh();
    /// The session's game as this type, if its board is on show.
    template <typename Controller>
    Controller* shown() const;

    Ui::MainWindow& m_ui;
    GameSession& m_session;
    QPointer<Page> m_page;
};

} // namespace wordring
