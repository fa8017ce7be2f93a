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
    /// It opens and keeps the lists in the language of `builtIn`, and names those of any language.
    WordListStore(const QString& dataDir, Dictionary builtIn);

    const Dictionary& builtIn() const { return m_builtIn; }

    /// The kept list that `ref` names, in that use and with today's facts. A list of the first release opens with a new
    /// id.
    Outcome<Dictionary> open(const DictionaryRef& ref) const;
    /// Keeping a list again mends a damaged copy. Its clues replace any that were kept, unless it has none.
    Outcome<void> keep(const Dictionary& list) const;
    /// None if none are kept.
    Clues cluesOf(const DictionaryRef& ref) const;
    /// Replaces the clues, even by none.
    Outcome<void> keepClues(const Dictionary& list) const;

    /// The lists that the player has named, in no order. Each has the use that it was last put to.
    std::vector<DictionaryRef> named() const;
    /// Adds a list to those, or gives it another name or use.
    Outcome<void> name(const DictionaryRef& ref) const;
    /// Takes a list out of those. Its copy stays, for the games that were played with it.
    Outcome<void> unname(const std::string& id) const;

    /// For each list that the first release kept, the id that it had then and the one that it has now.
    static std::map<std::string, std::string> renamedIds(const QString& dataDir);

private:
    Outcome<Dictionary> openWords(const DictionaryRef& ref) const;
    Outcome<void> write(const DictionaryRef& ref, const QString& suffix, const QByteArray& bytes) const;
    QString pathOf(const std::string& id, const QString& suffix) const;
    QString cachePathOf(const std::string& id) const;

    QString m_folder;
    Dictionary m_builtIn;
};

} // namespace wordring
