#pragma once

#include "wordlists/dictionary.h"

#include <QCoreApplication>

#include <map>

namespace wordring {

/// The app's own copies of players' word lists, so that saved games outlive the original files. A list is kept as
/// text; its compiled form is only a cache. The object never changes, so any thread may use a copy of it.
class WordListStore {
    Q_DECLARE_TR_FUNCTIONS(WordListStore)

public:
    WordListStore(const QString& dataDir, Dictionary builtIn);

    const Dictionary& builtIn() const { return m_builtIn; }

    /// The kept list that `ref` names, with today's facts. A list of the first release opens with a new id.
    Outcome<Dictionary> open(const DictionaryRef& ref) const;
    /// Keeping a list again mends a damaged copy.
    Outcome<void> keep(const Dictionary& list) const;

    /// For each list that the first release kept, the id that it had then and the one that it has now.
    static std::map<std::string, std::string> renamedIds(const QString& dataDir);

private:
    QString pathOf(const std::string& id, const QString& suffix) const;
    QString cachePathOf(const std::string& id) const;

    QString m_folder;
    Dictionary m_builtIn;
};

} // namespace wordring
