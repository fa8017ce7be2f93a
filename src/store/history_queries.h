#pragma once

#include "store/history.h"
#include "store/sql_connection.h"

namespace wordring {

/// Every result, ranked.
History readHistory(SqlConnection& database);

Statistics readStatistics(SqlConnection& database, const QString& name);

} // namespace wordring
