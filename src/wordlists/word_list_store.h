#pragma once

#include "wordlists/dictionary.h"

#include <QCoreApplication>

#include <map>

namespace wordring {

/// A longer list can't be edited in the app, because each edit compiles and saves all of it.
constexpr WordId maxEditedWords = 50'000;

/// Returns the id of the list itself, which survives edits. Older releases had no such id, so for their lists the id of
/// the words is used.
inline const std::string& listIdOf(const DictionaryRef& ref)
{
    return ref.listId.empty() ? ref.id : ref.listId;
}

/// The player's word lists on disk. A list is a small file with its name, language and use, which points to a copy of
/// its present words and clues. Earlier copies stay for the games that were played with them.
/// The object never changes, so any thread may use a copy of it.
class WordListStore {
    Q_DECLARE_TR_FUNCTIONS(WordListStore)

public:
    /// The store opens and writes copies only in the language of `builtIn`, but named() and name() cover lists in any
    /// language.
    WordListStore(const QString& dataDir, Dictionary builtIn);

    const Dictionary& builtIn() const { return m_builtIn; }

    /// Opens the copy that `ref` names or, failing that, another list's copy of the same words. If the copy is from the
    /// first release, the result has the current wordListId() of its words instead of the old id.
    Outcome<Dictionary> open(const DictionaryRef& ref) const;
    /// Writes the copy of a list's present words and clues. It never touches another list's.
    Outcome<void> keep(const Dictionary& list) const;
    bool hasCopy(const DictionaryRef& ref) const;
    /// Removes a copy, unless some window has opened it.
    void discardCopy(const DictionaryRef& ref) const;

    /// Returns the lists that the player sees in "My word lists", in no particular order.
    std::vector<DictionaryRef> named() const;
    std::optional<DictionaryRef> named(const std::string& listId) const;
    /// Adds a list to named(), or stores its new name, use or words.
    Outcome<void> name(const DictionaryRef& ref) const;
    /// Removes a list from named(). Its copies stay.
    Outcome<void> markDeleted(const std::string& listId) const;
    bool isDeleted(const std::string& listId) const;

    /// The first release kept lists without names. This returns those that have been neither named nor deleted since,
    /// each with a name made of its first words.
    std::vector<DictionaryRef> unnamedFirstLists() const;
    /// For each list that the first release kept, the id that its words had then and the one that they have now.
    static std::map<std::string, std::string> renamedIds(const QString& dataDir);

private:
    Outcome<Dictionary> compileCopy(const DictionaryRef& ref, const QString& fileName) const;
    void cache(const Lexicon& words, const QString& stem) const;
    void removeCaches(const QString& stem) const;
    QString cachePathOf(const QString& stem) const;
    Outcome<void> write(const DictionaryRef& ref, const QString& fileName, const QByteArray& bytes) const;
    QString pathOf(const QString& fileName) const { return m_folder + '/' + fileName; }
    QStringList filesLike(const QString& pattern) const;

    QString m_folder;
    Dictionary m_builtIn;
};

} // namespace wordring
