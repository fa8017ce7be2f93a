#pragma once

#include "rules/game_rules.h"
#include "system/problem.h"

namespace wordring {

constexpr qsizetype maxRecordBytes = qsizetype{16} << 20;

/// Reads a record from the bytes of a file, which `source` names in messages. It judges no move. `assumed` has
/// the language and the use of a list for a record that names none.
Outcome<GameRecord> parseRecord(const QByteArray& bytes, const QString& source, const DictionaryRef& assumed = {});

/// Reads a record, from standard input if `path` is "-". It judges no move.
Outcome<GameRecord> readRecordFile(const QString& path, const DictionaryRef& assumed = {});

/// GameRules::judgeAll(), with an illegal move told as a problem in the file `path`.
Outcome<GameRecord> judgeRecordFile(GameRecord record, const QString& path, const Lexicon& lexicon,
                                    StoredVerdicts stored);

/// Replaces the file in one step or not at all.
Outcome<void> writeRecordFile(const GameRecord& record, const QString& path);

/// Whether a dropped file is meant as a record rather than as a word list. It reads only the start.
bool looksLikeRecord(const QString& path);

} // namespace wordring
