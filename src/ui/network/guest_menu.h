#pragma once

#include "net/host.h"
#include "storage/preference_file.h"

#include <QMenu>

namespace wordring {

/// All that a host can do to a running table and to each of its guests.
class GuestMenu : public QMenu {
    Q_OBJECT

public:
    GuestMenu(PreferenceFile& preferences, QWidget* parent);

    /// With null, the menu's action is hidden.
    void setHost(net::Host* host, LiveGame* game);

    /// Adds what can be done to the guest in that seat. The actions find the guest even if the seats turn meanwhile.
    static void addGuestActions(QMenu& menu, net::Host& host, int index);
    /// Sets how long the host's reveals last, as the preferences say.
    static void paceReveals(net::Host& host, const Preferences& values);
    /// The text of a button that ends the present round or turn for those who have yet to move.
    static QString endText(const GameRecord& record);

private:
    void fill();
    static void rename(net::Host& host, const QString& token, QWidget* window);

    PreferenceFile& m_preferences;
    QPointer<net::Host> m_host;
    QPointer<LiveGame> m_game;
};

} // namespace wordring
