// Any bytes must give a one-line problem, or a record that survives writing and reading and can be judged.
#include "records/record_file.h"
#include "records/record_json.h"
#include "support/lexicons.h"

#include <QJsonDocument>

using namespace wordring;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    static const auto lexicon = test::lexiconOf({"grammar", "married", "water", "stain", "rain", "a"});
    const auto record =
        parseRecord(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)), "in");
    if (!record) {
        if (!record.error().message.startsWith("in: ") || record.error().message.contains('\n'))
            qFatal("Badly formed message: %s", qPrintable(record.error().message));
        return 0;
    }
    const auto verifyRoundTrip = [](const GameRecord& written) {
        const auto read = parseRecord(QJsonDocument(recordToJson(written)).toJson(), "out");
        if (!read || *read != written)
            qFatal("The record changed on its way through JSON");
    };
    verifyRoundTrip(*record);
    for (const StoredVerdicts stored : {StoredVerdicts::Keep, StoredVerdicts::Ignore}) {
        if (const auto judged = judgeRecordFile(*record, "in", *lexicon, stored)) {
            verifyRoundTrip(*judged);
            judged->rules().changedVerdicts(*judged, *lexicon);
        }
    }
    return 0;
}
