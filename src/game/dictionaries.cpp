#include "game/dictionaries.h"

#include "system/log.h"
#include "wordlists/word_list_import.h"

#include <QCollator>
#include <QFile>

namespace wordring {
namespace {

bool hasList(const std::vector<DictionaryRef>& refs, const std::string& id)
{
    return std::ranges::find(refs, id, &DictionaryRef::id) != refs.end();
}

} // namespace

Dictionaries::Dictionaries(Dictionary english, const QString& dataDir, PreferenceFile& preferences)
    : m_dataDir(dataDir), m_preferences(preferences)
{
    m_lists.emplace(Language::english().code, WordListStore(dataDir, std::move(english)));
}

std::string Dictionaries::language() const
{
    const std::string wanted = m_languageForThisRun.value_or(m_preferences.values().wordLanguage);
    return m_lists.contains(wanted) || QFile::exists(languageFile(wanted, ".lexicon")) ? wanted
                                                                                       : Language::english().code;
}

void Dictionaries::chooseLanguage(const std::string& code)
{
    m_languageForThisRun.reset();
    std::erase_if(m_forThisRun, [&](const auto& choice) { return choice.second.language != code; });
    for (const GameKind kind : valuesOf<GameKind>()) {
        if (chosen(kind).language != code && !chosen(kind).isBuiltIn())
            choose(kind, {});
    }
    m_preferences.edit([&](Preferences& values) { values.wordLanguage = code; });
    emit choiceChanged();
}

void Dictionaries::useLanguageForThisRun(const std::string& code)
{
    m_languageForThisRun = code;
    for (const GameKind kind : valuesOf<GameKind>()) {
        if (chosen(kind).language != code)
            m_forThisRun[kind] = {};
    }
    emit choiceChanged();
}

const WordListStore& Dictionaries::lists()
{
    const Outcome<const WordListStore*> own = listsIn(language());
    return own ? **own : englishLists();
}

Outcome<const WordListStore*> Dictionaries::listsIn(const std::string& language)
{
    if (!m_lists.contains(language)) {
        const Outcome<Dictionary> words = openBuiltInDictionary(language);
        if (!words)
            return words.error();
        m_lists.try_emplace(language, m_dataDir, *words);
    }
    return &std::as_const(m_lists).at(language);
}

Dictionary Dictionaries::builtInOrWordless(const std::string& language)
{
    const Outcome<const WordListStore*> own = listsIn(language);
    return own ? (*own)->builtIn() : wordlessDictionary(language);
}

void Dictionaries::add(const Dictionary& dictionary)
{
    Dictionary& list = m_opened[{dictionary.ref.language, dictionary.ref.id}] = dictionary;
    if (const Lexicon* words = dictionary.lexicon->practiceList()) {
        m_practised = dictionary;
        list.lexicon = {dictionary.lexicon, words};
    }
}

Outcome<Dictionary> Dictionaries::open(const DictionaryRef& ref)
{
    const Outcome<const WordListStore*> own = listsIn(ref.language);
    if (!own)
        return own.error();
    const WordListStore& store = **own;
    if (ref.isBuiltIn())
        return store.builtIn();
    const std::pair key(ref.language, ref.id);
    if (!m_opened.contains(key)) {
        const Outcome<Dictionary> kept = store.open({ref.id, ref.listName, ref.language});
        if (!kept)
            return kept;
        m_opened[key] = *kept;
    }
    // Files of different names may hold the same words.
    Dictionary list = m_opened[key];
    list.ref.listName = ref.listName;
    list.ref.use = ref.use;
    if (ref.isPractice()) {
        if (!m_practised.lexicon || m_practised.ref.id != list.ref.id || m_practised.ref.language != ref.language)
            m_practised = putToUse(list, ref.use, *store.builtIn().lexicon);
        list.lexicon = m_practised.lexicon;
    }
    return list;
}

Dictionary Dictionaries::openOrBuiltIn(const DictionaryRef& ref)
{
    const Outcome<Dictionary> dictionary = open(ref);
    if (dictionary)
        return *dictionary;
    emit notice(listsIn(ref.language)
                    ? tr("The word list “%1” is not available, so the built-in dictionary stands in. %2")
                          .arg(QString::fromStdString(ref.listName), dictionary.error().message)
                    : dictionary.error().message);
    return builtInOrWordless(ref.language);
}

std::shared_ptr<const WrestleAi> Dictionaries::aiFor(const std::shared_ptr<const Lexicon>& lexicon)
{
    if (!m_ai || &m_ai->lexicon() != lexicon.get())
        m_ai = std::make_shared<WrestleAi>(lexicon);
    return m_ai;
}

DictionaryRef Dictionaries::chosen(GameKind kind) const
{
    const DictionaryRef ref =
        m_forThisRun.contains(kind) ? m_forThisRun.at(kind) : m_preferences.values().setups.at(kind).dictionary;
    return ref.isBuiltIn() ? DictionaryRef{.language = language()} : ref;
}

std::optional<Dictionary> Dictionaries::listOf(const GameRecord& record)
{
    if (record.dictionary.isBuiltIn())
        return std::nullopt;
    const Outcome<Dictionary> list = open(record.dictionary);
    return list ? std::optional(*list) : std::nullopt;
}

void Dictionaries::choose(GameKind kind, const DictionaryRef& ref)
{
    if (ref.isBuiltIn() ? chosen(kind).isBuiltIn() : ref == chosen(kind))
        return;
    // A list that was chosen before lists had names would otherwise be out of reach from now on.
    const DictionaryRef former = m_preferences.values().setups.at(kind).dictionary;
    if (!former.isBuiltIn() && former.id != ref.id && !hasList(englishLists().named(), former.id) && open(former)) {
        if (const Outcome<void> named = englishLists().name(former); !named)
            qCInfo(logFiles).noquote() << named.error().message;
    }
    m_forThisRun.erase(kind);
    m_preferences.edit(
        [&](Preferences& values) { values.setups[kind].dictionary = ref.isBuiltIn() ? DictionaryRef{} : ref; });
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
        ref.language = coded.setup.dictionary.language;
        if (const Outcome<Dictionary> list = open(ref))
            return list->ref;
    }
    return std::nullopt;
}

std::vector<DictionaryRef> Dictionaries::myLists() const
{
    std::vector<DictionaryRef> refs = englishLists().named();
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
    if (const Outcome<void> named = englishLists().name(ref); !named)
        return named.error();

    const auto inSameUse = [&](const DictionaryRef& former) {
        return DictionaryRef{ref.id, ref.listName, ref.language, former.use};
    };
    replaceChoices(ref.id, inSameUse);
    if (!replaced.empty() && replaced != ref.id) {
        if (const Outcome<void> removed = englishLists().unname(replaced); !removed)
            emit notice(removed.error().message);
        replaceChoices(replaced, inSameUse);
    }
    return ref;
}

Outcome<void> Dictionaries::removeFromMyLists(const std::string& id)
{
    const Outcome<void> removed = englishLists().unname(id);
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
