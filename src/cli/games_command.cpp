#include "cli/command.h"
#include "records/record_json.h"
#include "storage/preference_file.h"
#include "storage/stored_games.h"

namespace wordring::cli {

void runGames(Invocation& call)
{
    call.parse({{"data-dir", "Read the games kept in DIR instead of the usual place.", "DIR"}}, 0, 0);
    const QString dataDir = UserFolders::locate(call.value("data-dir")).data;
    bool any = false;
    const auto problem = forEachStoredGame(dataDir, [&](const GameRecord& record) {
        printJson(recordToJson(record));
        any = true;
    });
    if (problem)
        throw Failure{ExitStatus::BadInput, problem->message};
    if (!any)
        printNote("No games are stored in " + dataDir);
}

} // namespace wordring::cli
