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
    QJsonObject result = jsonOf(record.kind()).replay(record);
    result["scores"] = toArray(record.scores());
    result["finished"] = record.isOver();
    printJson(result);
    return {};
}

} // namespace wordring::cli
