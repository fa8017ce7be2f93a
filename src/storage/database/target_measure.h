#pragma once

#include "storage/database/sql_connection.h"
#include "storage/history.h"

namespace wordring {

/// Version 1 didn't store what a game could have earned, so that is worked out from the game's dictionary.
class TargetMeasure {
public:
    /// `dataDir` has the word lists that games name.
    explicit TargetMeasure(QString dataDir) : m_dataDir(std::move(dataDir)) {}

    /// Brings the results of an ended game up to date.
    void update(SqlConnection& database, GameNumber game, GameRecord record);

private:
    const Lexicon* lexiconOf(const DictionaryRef& ref);

    QString m_dataDir;
    std::map<std::string, std::shared_ptr<const Lexicon>> m_lexicons;
};

} // namespace wordring
