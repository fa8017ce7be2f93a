#include "game/dictionaries.h"

#include "system/log.h"
#include "wordlists/word_list_import.h"

#include <QCollator>

namespace wordring {
namespace {

bool hasList(const std::vector<DictionaryRef>& refs, const std::string& id)
{
    return std::ranges::find(refs, id, &DictionaryRef::id) != refs.end();
}

} // namespace

Dictionaries::Dictionaries(Dictionary builtIn, const QString& dataDir, PreferenceFile& preferences)
    : m_dataDir(dataDir), m_lists(dataDir, std::move(builtIn)), m_preferences(preferences)
{
}

void Dictionaries::add(const Dictionary& dictionary)
{
    Dictionary& list = m_opened[dictionary.ref.id] = dictionary;
    if (const Lexicon* words = dictionary.lexicon->practiceList()) {
        m_practised = dictionary;
        list.lexicon = {dictionary.lexicon, words};
    }
}

Outcome<Dictionary> Dictionaries::open(const DictionaryRef& ref)
{
    if (ref.language != builtIn().ref.language)
        return Problem{tr("Its language, “%1”, is not installed.").arg(QString::fromStdString(ref.language))};
    if (ref.isBuiltIn())
        return builtIn();
    if (!m_opened.contains(ref.id)) {
        const Outcome<Dictionary> kept = m_lists.open({ref.id, ref.listName, ref.language});
        if (!kept)
            return kept;
        m_opened[ref.id] = *kept;
    }
    // Files of different names may hold the same words.
    Dictionary list = m_opened[ref.id];
    list.ref.listName = ref.listName;
    list.ref.use = ref.use;
    if (ref.isPractice()) {
        if (!m_practised.lexicon || m_practised.ref.id != list.ref.id)
            m_practised = putToUse(list, ref.use, *builtIn().lexicon);
        list.lexicon = m_practised.lexicon;
    }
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

std::optional<Dictionary> Dictionaries::listOf(const GameRecord& record)
{
    const Outcome<Dictionary> list = open(record.dictionary);
    return list && !list->ref.isBuiltIn() ? std::optional(*list) : std::nullopt;
}

void Dictionaries::choose(GameKind kind, const DictionaryRef& ref)
{
    if (ref == chosen(kind))
        return;
    // A list that was chosen before lists had names would otherwise be out of reach from now on.
    const DictionaryRef former = m_preferences.values().setups.at(kind).dictionary;
    if (!former.isBuiltIn() && former.id != ref.id && !hasList(m_lists.named(), former.id) && open(former)) {
        if (const Outcome<void> named = m_lists.name(former); !named)
            qCInfo(logFiles).noquote() << named.error().message;
    }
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
    // A code tells only a thousand lists apart, so the chosen one is tried first.
    std::vector<DictionaryRef> candidates = myLists();
    candidates.insert(candidates.begin(), chosen(coded.setup.kind()));
    const std::map<std::string, std::string> renamed = WordListStore::renamedIds(m_dataDir);
    for (DictionaryRef& ref : candidates) {
        const std::string id = renamed.contains(ref.id) ? renamed.at(ref.id) : ref.id;
        bool matches = wordsCheckOf(id) == coded.wordsCheck;
        for (const auto& [former, current] : renamed)
            matches |= current == id && wordsCheckOf(former) == coded.wordsCheck;
        if (ref.isBuiltIn() || !matches)
            continue;
        ref.use = coded.setup.dictionary.use;
        if (const Outcome<Dictionary> list = open(ref))
            return list->ref;
    }
    return std::nullopt;
}

std::vector<DictionaryRef> Dictionaries::myLists() const
{
    std::vector<DictionaryRef> refs = m_lists.named();
    for (const GameKind kind : valuesOf<GameKind>()) {
        if (const DictionaryRef ref = chosen(kind); !ref.isBuiltIn() && !hasList(refs, ref.id))
            refs.push_back(ref);
    }
    // "Week 2" comes before "Week 10".
    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    std::ranges::stable_sort(refs, collator,
                             [](const DictionaryRef& ref) { return QString::fromStdString(ref.listName); });
    return refs;
}

Outcome<DictionaryRef> Dictionaries::addToMyLists(DictionaryRef ref, const std::string& replaced)
{
    std::vector<DictionaryRef> others = myLists();
    std::erase_if(others, [&](const DictionaryRef& other) { return other.id == ref.id || other.id == replaced; });
    const QString wanted = QString::fromStdString(ref.listName).left(maxListNameLength - 8);
    for (int number = 2; std::ranges::find(others, ref.listName, &DictionaryRef::listName) != others.end(); ++number)
        ref.listName = QString("%1 (%2)").arg(wanted, QString::number(number)).toStdString();
    if (const Outcome<void> named = m_lists.name(ref); !named)
        return named.error();

    const auto inSameUse = [&](const DictionaryRef& former) {
        return DictionaryRef{ref.id, ref.listName, ref.language, former.use};
    };
    replaceChoices(ref.id, inSameUse);
    if (!replaced.empty() && replaced != ref.id) {
        if (const Outcome<void> removed = m_lists.unname(replaced); !removed)
            emit notice(removed.error().message);
        replaceChoices(replaced, inSameUse);
    }
    return ref;
}

Outcome<void> Dictionaries::removeFromMyLists(const std::string& id)
{
    const Outcome<void> removed = m_lists.unname(id);
    if (removed)
        replaceChoices(id, [](const DictionaryRef& /*former*/) { return DictionaryRef{}; });
    return removed;
}

void Dictionaries::replaceChoices(const std::string& id,
                                  const std::function<DictionaryRef(const DictionaryRef&)>& replace)
{
    for (auto& [kind, ref] : m_forThisRun)
        ref = ref.id == id ? replace(ref) : ref;
    m_preferences.edit([&](Preferences& values) {
        for (auto& [kind, setup] : values.setups)
            setup.dictionary = setup.dictionary.id == id ? replace(setup.dictionary) : setup.dictionary;
    });
    emit choiceChanged();
}

} // namespace wordring
