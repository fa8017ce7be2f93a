#include "rules/replay.h"

namespace wordring {
namespace {

void judgeRound(ForgerRound& round, const Lexicon& lexicon, StoredVerdicts stored)
{
    for (Submission& submission : std::exchange(round.submissions, {})) {
        if (stored == StoredVerdicts::Ignore || !submission.verdict)
            submission.verdict = round.judge(submission.word, lexicon);
        round.submissions.push_back(std::move(submission));
    }
}

} // namespace

Result<GameRecord, IllegalMove> judgeRecord(GameRecord record, const Lexicon& lexicon, StoredVerdicts stored)
{
    if (record.kind() == GameKind::Forger) {
        for (ForgerRound& round : record.forger().played)
            judgeRound(round, lexicon, stored);
        return record;
    }
    Wrestle position = record.position(0);
    for (auto& [move, accepted] : record.wrestle().moves) {
        const bool keep = accepted && stored == StoredVerdicts::Keep;
        const auto judgement = keep ? WrestleJudgement{position.judgeForm(move)} : position.judge(move, lexicon);
        if (judgement.verdict != Verdict::Ok)
            return IllegalMove{position.turns().size(), move.word, judgement};
        position.play(move);
        accepted = true;
    }
    return record;
}

std::vector<Verdict> verdictsToday(const GameRecord& record, const Lexicon& lexicon)
{
    std::vector<Verdict> verdicts;
    if (record.kind() == GameKind::Forger) {
        for (ForgerRound round : record.forger().played) {
            judgeRound(round, lexicon, StoredVerdicts::Ignore);
            for (const Submission& submission : round.submissions)
                verdicts.push_back(*submission.verdict);
        }
        return verdicts;
    }
    Wrestle position = record.position(0);
    for (const RecordedMove& recorded : record.wrestle().moves) {
        verdicts.push_back(position.judge(recorded.move, lexicon).verdict);
        position.play(recorded.move);
    }
    return verdicts;
}

} // namespace wordring
