#pragma once

#include "storage/game_store.h"
#include "storage/preference_file.h"
#include "ui/players/player_dialog.h"

#include <QMenu>

namespace wordring {

/// The people who play at this computer: switching between them, adding one, and changing a name or colour.
class PlayerMenu : public QMenu {
    Q_OBJECT

public:
    PlayerMenu(GameStore& store, PreferenceFile& preferences, QWidget* window);

    /// Renames whoever is playing, in every stored game too.
    void changeProfile();

    static QIcon iconOf(int colour);

signals:
    void notice(const QString& message);

private:
    void reload();
    QStringList names() const;
    void fill();
    void addProfile();

    GameStore& m_store;
    PreferenceFile& m_preferences;
    std::vector<std::string> m_storedNames;
};

} // namespace wordring
