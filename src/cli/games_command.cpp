#include "cli/command.h"
#include "storage/preference_file.h"
#include "storage/stored_games.h"

namespace wordring::cli {

Outcome<void> runGames(Invocation& call)
{
    if (!call.parse({{"data-dir", "Read the games kept in DIR instead of the usual place.", "DIR"}}, 0, 0))
        return call.status();
    const QString dataDir = UserFolders::locate(call.value("data-dir")).data;
    bool any = false;
    const Outcome<void> done = forEachStoredGame(dataDir, [&](const QByteArray& line) {
        printLine(line.toStdString());
        any = true;
    });
    if (done && !any)
        printNote("No games are stored in " + dataDir);
    return done;
}

} // namespace wordring::cli
