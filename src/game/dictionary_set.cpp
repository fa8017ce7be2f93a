#include "game/dictionary_set.h"

namespace wordring {

DictionarySet::DictionarySet(Dictionary builtIn, const QString& dataDir) : m_shelf(dataDir, std::move(builtIn)) {}

void DictionarySet::add(const Dictionary& dictionary)
{
    m_ownLists[dictionary.ref.id] = dictionary.lexicon;
}

Outcome<Dictionary> DictionarySet::open(const DictionaryRef& ref)
{
    if (ref.isBuiltIn())
        return builtIn();
    if (const auto known = m_ownLists.find(ref.id); known != m_ownLists.end())
        return Dictionary{known->second, ref};
    Outcome<Dictionary> kept = m_shelf.open(ref);
    if (kept)
        add(*kept);
    return kept;
}

std::shared_ptr<const WrestleAi> DictionarySet::aiFor(const Dictionary& dictionary)
{
    if (!m_ai || m_aiDictionaryId != dictionary.ref.id) {
        m_ai = std::make_shared<WrestleAi>(dictionary.lexicon);
        m_aiDictionaryId = dictionary.ref.id;
    }
    return m_ai;
}

} // namespace wordring
