#pragma once

#include "store/database/sql_connection.h"
#include "store/history.h"

namespace wordring {

/// Every result, ranked.
History readHistory(SqlConnection& database);

Statistics readStatistics(SqlConnection& database, const QString& name);

} // namespace wordring
