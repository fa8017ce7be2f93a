#pragma once

#include "storage/database/sql_connection.h"
#include "storage/history.h"

namespace wordring {

/// Every result, ranked.
History readHistory(SqlConnection& database);

Statistics readStatistics(SqlConnection& database, const QString& name);

} // namespace wordring
