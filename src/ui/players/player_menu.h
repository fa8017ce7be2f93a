#pragma once

#include "storage/game_store.h"
#include "storage/preference_file.h"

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
    void matchStore();
    void fill();
    void addProfile();
    void showAll();

    GameStore& m_store;
    PreferenceFile& m_preferences;
};

} // namespace wordring
