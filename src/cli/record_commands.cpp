#include "cli/command.h"
#include "records/class_report.h"
#include "records/record_json.h"
#include "storage/preference_file.h"
#include "storage/stored_games.h"

#include <cstdio>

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

Outcome<void> runReplay(Invocation& call)
{
    if (!call.parse({}, 1, 1))
        return call.status();
    const auto judged = call.judgedRecord(StoredVerdicts::Ignore);
    if (!judged)
        return judged.error();
    const GameRecord& record = judged->first;
    QJsonObject result = jsonOf(record.kind()).replay(record);
    result["scores"] = toArray(record.scores());
    result["finished"] = record.isOver();
    printJson(result);
    return {};
}

Outcome<void> runReport(Invocation& call)
{
    if (!call.parse({}, 1, 1))
        return call.status();
    const auto judged = call.judgedRecord(StoredVerdicts::Keep);
    if (!judged)
        return judged.error();
    const std::optional<ClassReport> report = ClassReport::of(judged->first);
    if (!report) {
        return Problem{call.operands().front() + ": a class report needs a Word Forger game of practice or spelling, "
                                                 "in which a person has finished a round"};
    }
    const QByteArray csv = report->toCsv();
    std::fwrite(csv.constData(), 1, csv.size(), stdout);
    return {};
}

} // namespace wordring::cli
