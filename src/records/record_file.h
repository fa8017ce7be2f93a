#pragma once

#include "rules/game_rules.h"
#include "system/problem.h"

namespace wordring {

constexpr qsizetype maxRecordBytes = qsizetype{16} << 20;

/// Reads a record from the bytes of a file, which `source` names in messages. It judges no move. `use` is for a
/// record that doesn't say how it uses a list.
Outcome<GameRecord> parseRecord(const QByteArray& bytes, const QString& source, ListUse use = ListUse::AsDictionary);

/// Reads a record, from standard input if `path` is "-". It judges no move.
Outcome<GameRecord> readRecordFile(const QString& path, ListUse use = ListUse::AsDictionary);

/// GameRules::judgeAll(), with an illegal move told as a problem in the file `path`.
Outcome<GameRecord> judgeRecordFile(GameRecord record, const QString& path, const Lexicon& lexicon,
                                    StoredVerdicts stored);

/// Replaces the file in one step or not at all.
Outcome<void> writeRecordFile(const GameRecord& record, const QString& path);

/// Whether a dropped file is meant as a record rather than as a word list. It reads only the start.
bool looksLikeRecord(const QString& path);

} // namespace wordring
