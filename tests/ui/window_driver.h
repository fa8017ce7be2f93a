#pragma once

#include "game/game_session.h"
#include "rules/forger/forger_rules.h"
#include "ui/window/main_window.h"

#include <QTemporaryDir>

namespace wordring::test {

/// The real main window on a data folder of its own, worked only through the mouse and the keyboard.
class WindowDriver {
public:
    /// Animations are off and opponents instant, unless `change` says otherwise.
    explicit WindowDriver(const std::function<void(Preferences&)>& change = {});
    ~WindowDriver();

    GameSession& session() { return *m_session; }
    MainWindow& window() { return *m_window; }
    QString folder() const { return m_folder.path(); }
    /// Closes the window and opens another on the same data.
    void restart();
    void setPreferences(const std::function<void(Preferences&)>& change);

    /// Starts a game at this rack or start word, as the session would have dealt it.
    void playForger(const std::string& rack, ForgerSettings settings = {});
    void playWrestle(const std::string& start, std::vector<Player> players, WrestleSettings settings = {});

    /// The visible widget of that name in the active dialog or the window; null if there is none.
    template <typename Widget = QWidget>
    Widget* find(const QString& name) const
    {
        return qobject_cast<Widget*>(findVisible(name));
    }
    /// The text of a label; empty if it isn't on show.
    QString text(const QString& name) const;
    /// Each row of a word list, as assistive tools read it.
    QStringList rows(const QString& name) const;
    /// The accessible names of a canvas's tiles, in reading order.
    QStringList tiles(const QString& canvas) const;

    void click(const QString& name) const;
    /// Clicks the first tile whose accessible name starts like this.
    void clickTile(const QString& canvas, const QString& nameStart) const;
    void clickRow(const QString& list, int row) const;
    /// These three wait until the window takes keys again, as a person who looks at it does.
    void type(const QString& text) const;
    void press(QKeyCombination keys) const;
    /// Types a word and presses Enter.
    void enter(const QString& word) const;
    /// Types without waiting or looking. A line break is Enter.
    void typeAhead(const QString& text) const;

    /// Returns once the window has had the answers to all that it has asked of the store so far.
    void awaitStore() const;
    /// Lets layouts finish, as they would have before anyone could look.
    static void settle();

    /// Runs `inside` in the modal dialog that `open` shows, and then closes it if it is still open.
    void inDialog(const std::function<void()>& open, const std::function<void()>& inside) const;

private:
    QWidget* top() const;
    QWidget* findVisible(const QString& name) const;
    void clickAt(QWidget* widget, QPoint point) const;

    QTemporaryDir m_folder;
    std::unique_ptr<GameSession> m_session;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace wordring::test
