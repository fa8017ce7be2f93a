#pragma once

#include "rules/record.h"

namespace wordring {

enum class StoredVerdicts { Keep, Ignore };

struct IllegalMove {
    /// Counted from 0.
    std::size_t index = 0;
    std::string word;
    WrestleJudgement judgement;
};

/// The record with a verdict on every move, or its first illegal Wrestle move. Its counts (seats, rounds, moves,
/// submissions) must be within their limits, as the record reader ensures.
Result<GameRecord, IllegalMove> judgeRecord(GameRecord record, const Lexicon& lexicon, StoredVerdicts stored);

/// What `lexicon` would say today about each move of a judged record, in order. Forger's rounds follow each other.
std::vector<Verdict> verdictsToday(const GameRecord& record, const Lexicon& lexicon);

} // namespace wordring
