#include "game/dictionaries.h"

namespace wordring {

Dictionaries::Dictionaries(Dictionary builtIn, const QString& dataDir, PreferenceFile& preferences)
    : m_dataDir(dataDir), m_lists(dataDir, std::move(builtIn)), m_preferences(preferences)
{
}

void Dictionaries::add(const Dictionary& dictionary)
{
    m_opened[dictionary.ref.id] = dictionary;
}

Outcome<Dictionary> Dictionaries::open(const DictionaryRef& ref)
{
    if (ref.language != builtIn().ref.language)
        return Problem{tr("Its language, “%1”, is not installed.").arg(QString::fromStdString(ref.language))};
    if (ref.isBuiltIn())
        return builtIn();
    if (!m_opened.contains(ref.id)) {
        const Outcome<Dictionary> kept = m_lists.open(ref);
        if (!kept)
            return kept;
        m_opened[ref.id] = *kept;
    }
    // Files of different names may hold the same words.
    Dictionary list = m_opened[ref.id];
    list.ref.listName = ref.listName;
    return list;
}

Dictionary Dictionaries::openOrBuiltIn(const DictionaryRef& ref)
{
    const Outcome<Dictionary> dictionary = open(ref);
    if (dictionary)
        return *dictionary;
    emit notice(
        tr("The word list “%1” is not available, so the built-in dictionary stands in. %2")
            .arg(QString::fromStdString(ref.isBuiltIn() ? ref.language : ref.listName), dictionary.error().message));
    return builtIn();
}

std::shared_ptr<const WrestleAi> Dictionaries::aiFor(const std::shared_ptr<const Lexicon>& lexicon)
{
    if (!m_ai || &m_ai->lexicon() != lexicon.get())
        m_ai = std::make_shared<WrestleAi>(lexicon);
    return m_ai;
}

DictionaryRef Dictionaries::chosen(GameKind kind) const
{
    return m_forThisRun.contains(kind) ? m_forThisRun.at(kind) : m_preferences.values().setups.at(kind).dictionary;
}

void Dictionaries::choose(GameKind kind, const DictionaryRef& ref)
{
    if (ref == chosen(kind))
        return;
    m_forThisRun.erase(kind);
    m_preferences.edit([&](Preferences& values) { values.setups[kind].dictionary = ref; });
    emit choiceChanged();
}

void Dictionaries::useForThisRun(const Dictionary& dictionary)
{
    add(dictionary);
    for (const GameKind kind : valuesOf<GameKind>())
        m_forThisRun[kind] = dictionary.ref;
    emit choiceChanged();
}

std::optional<DictionaryRef> Dictionaries::chosenListOf(const CodedSetup& coded)
{
    const Outcome<Dictionary> list = open(chosen(coded.setup.kind()));
    if (!list || list->ref.isBuiltIn())
        return std::nullopt;
    bool matches = wordsCheckOf(list->ref.id) == coded.wordsCheck;
    for (const auto& [former, current] : WordListStore::renamedIds(m_dataDir))
        matches |= current == list->ref.id && wordsCheckOf(former) == coded.wordsCheck;
    return matches ? std::optional(list->ref) : std::nullopt;
}

} // namespace wordring
