#include "cli/command.h"
#include "records/record_json.h"

namespace wordring::cli {

Outcome<void> runReplay(Invocation& call)
{
    if (!call.parse({}, 1, 1))
        return call.status();
    const auto judged = call.judgedRecord(StoredVerdicts::Ignore);
    if (!judged)
        return judged.error();
    const GameRecord& record = judged->first;
    QJsonObject result{{"scores", scoresToJson(record)},
                       {"finished", record.isOver()},
                       {"moves", toJson(record.rules().moveFields(record))}};
    insertFields(result, record.rules().resultFields(record));
    printJson(result);
    return {};
}

} // namespace wordring::cli
