#include "cli/command.h"
#include "records/record_file.h"
#include "records/record_json.h"
#include "rules/keys.h"

#include <QJsonArray>

namespace wordring::cli {
namespace {

QJsonArray replayedSubmissions(const GameRecord& record)
{
    QJsonArray moves;
    int number = 0;
    for (const ForgerRound& round : record.forger().played) {
        ++number;
        for (const Submission& submission : round.submissions) {
            moves.append(QJsonObject{{"word", QString::fromStdString(submission.word)},
                                     {"verdict", keyOf(*submission.verdict)},
                                     {"points", submission.points()},
                                     {"round", number}});
        }
    }
    return moves;
}

} // namespace

void runReplay(Invocation& call)
{
    call.parse({}, 1, 1);
    const QString path = call.operands().first();
    GameRecord record = orFail(readRecordFile(path));
    record = orFail(judgeRecordFile(std::move(record), path, *call.dictionary().lexicon, StoredVerdicts::Ignore));

    QJsonArray scores;
    for (const int score : record.scores())
        scores.append(score);
    QJsonObject result{{"scores", scores}, {"finished", record.isOver()}};
    if (record.kind() == GameKind::Forger) {
        result["moves"] = replayedSubmissions(record);
    } else {
        result["moves"] = recordToJson(record).value("moves");
        result["chain"] = QString::fromStdString(record.position().chain().text());
    }
    printJson(result);
}

} // namespace wordring::cli
