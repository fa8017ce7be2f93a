#pragma once

#include "storage/database/sql_connection.h"
#include "storage/history.h"

namespace wordring {

/// The id of the board on which this seat's result belongs, which is added if it is new.
qint64 boardIdFor(SqlConnection& database, const GameRecord& record, int seat);

/// By id. A damaged value reads as a default.
std::map<qint64, Board> readBoards(SqlConnection& database);

} // namespace wordring
