#pragma once

#include "ai/wrestle_ai.h"
#include "wordlists/word_list_shelf.h"

#include <map>

namespace wordring {

/// The dictionaries that this run can play with: the built-in one and the player's own lists.
class DictionarySet {
public:
    DictionarySet(Dictionary builtIn, const QString& dataDir);

    const Dictionary& builtIn() const { return m_shelf.builtIn(); }
    const WordListShelf& shelf() const { return m_shelf; }

    /// Makes a list usable in this run, even if its copy could not be kept.
    void add(const Dictionary& dictionary);
    /// Any release's built-in dictionary opens as today's.
    Outcome<Dictionary> open(const DictionaryRef& ref);
    /// The last one asked for is kept, so that its tables are built only once.
    std::shared_ptr<const WrestleAi> aiFor(const Dictionary& dictionary);

private:
    WordListShelf m_shelf;
    std::map<std::string, std::shared_ptr<const Lexicon>> m_ownLists;
    std::shared_ptr<const WrestleAi> m_ai;
    std::string m_aiDictionaryId;
};

} // namespace wordring
