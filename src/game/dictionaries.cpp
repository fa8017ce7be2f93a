#include "game/dictionaries.h"

#include "storage/game_store.h"
#include "system/letters.h"
#include "system/log.h"
#include "system/when_ready.h"
#include "wordlists/word_list_import.h"

#include <QCollator>
#include <QFile>
#include <QUuid>

namespace wordring {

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

const Dictionary& Dictionaries::builtIn()
{
    const Outcome<const WordListStore*> own = listsIn(language());
    return (own ? **own : englishLists()).builtIn();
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
    Dictionary& list = m_opened[keyOfCopy(dictionary.ref)] = dictionary;
    const Lexicon* words = dictionary.lexicon->practiceList();
    m_practised = words ? dictionary : Dictionary{};
    if (words)
        list.lexicon = {dictionary.lexicon, words};
}

Outcome<Dictionary> Dictionaries::open(const DictionaryRef& ref)
{
    const Outcome<const WordListStore*> own = listsIn(ref.language);
    if (!own)
        return own.error();
    const WordListStore& store = **own;
    if (ref.isBuiltIn())
        return store.builtIn();
    m_draft.reset();
    const CopyKey key = keyOfCopy(ref);
    if (!m_opened.contains(key)) {
        const Outcome<Dictionary> kept = store.open({ref.id, ref.listName, ref.language, {}, ref.listId});
        if (!kept)
            return kept;
        m_opened[key] = *kept;
    }
    Dictionary list = m_opened[key];
    list.ref.listName = ref.listName;
    list.ref.use = ref.use;
    list.ref.listId = listIdOf(ref);
    if (ref.isPractice()) {
        if (!m_practised.lexicon || keyOfCopy(m_practised.ref) != keyOfCopy(list.ref))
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
    DictionaryRef ref =
        m_forThisRun.contains(kind) ? m_forThisRun.at(kind) : m_preferences.values().setups.at(kind).dictionary;
    ref.listId = listIdOf(ref);
    if (ref.isBuiltIn() || englishLists().isDeleted(ref.listId))
        return {.language = language()};
    // Each game may put the list to a use of its own.
    DictionaryRef present = englishLists().named(ref.listId).value_or(ref);
    present.use = ref.use;
    return present;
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
    if (!ref.isBuiltIn() && ref == chosen(kind))
        return;
    m_forThisRun.erase(kind);
    if (ref.isBuiltIn() || englishLists().named(listIdOf(ref))) {
        // The preferences name the list by its own id, so that they follow its edits.
        const DictionaryRef list{listIdOf(ref), ref.listName, ref.language, ref.use};
        m_preferences.edit(
            [&](Preferences& values) { values.setups[kind].dictionary = ref.isBuiltIn() ? DictionaryRef{} : list; });
    } else {
        m_forThisRun[kind] = ref;
    }
    emit choiceChanged();
}

void Dictionaries::useForThisRun(Dictionary list)
{
    // The id follows the contents, so that running with the same file each day keeps one copy. Once the player has
    // taken that list into their own, it may have been edited, and the file gets another id.
    std::string& id = list.ref.listId;
    id = wordListId(writtenLines(list.listWords()) + list.clues.lines());
    while (englishLists().named(id) || englishLists().isDeleted(id))
        id = wordListId(QByteArray::fromStdString(id));
    const Outcome<const WordListStore*> store = listsIn(list.ref.language);
    if (const Outcome<void> kept = store ? (*store)->keep(list) : store.error(); !kept)
        emit notice(kept.error().message);
    add(list);
    for (const GameKind kind : valuesOf<GameKind>())
        m_forThisRun[kind] = list.ref;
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
        if (const DictionaryRef ref = chosen(kind);
            !ref.isBuiltIn() && std::ranges::count(refs, ref.listId, &DictionaryRef::listId) == 0)
            refs.push_back(ref);
    }
    // "Week 2" comes before "Week 10".
    const QCollator collator = readingOrder();
    std::ranges::stable_sort(refs, collator,
                             [](const DictionaryRef& ref) { return QString::fromStdString(ref.listName); });
    return refs;
}

std::string Dictionaries::newListId()
{
    return QUuid::createUuid().toString(QUuid::Id128).toStdString();
}

Outcome<DictionaryRef> Dictionaries::addToMyLists(DictionaryRef ref)
{
    ref.listId = listIdOf(ref);
    std::vector<DictionaryRef> others = englishLists().named();
    std::erase_if(others, [&](const DictionaryRef& other) { return other.listId == ref.listId; });
    const QString wanted = QString::fromStdString(ref.listName).left(maxListNameLength - 8);
    for (int number = 2; std::ranges::find(others, ref.listName, &DictionaryRef::listName) != others.end(); ++number)
        ref.listName = QString("%1 (%2)").arg(wanted, QString::number(number)).toStdString();
    if (const Outcome<void> named = englishLists().name(ref); !named)
        return named.error();
    emit choiceChanged();
    return ref;
}

Outcome<DictionaryRef> Dictionaries::saveEdited(const Dictionary& list)
{
    const Outcome<const WordListStore*> store = listsIn(list.ref.language);
    if (!store)
        return store.error();
    const bool isNewCopy = !(*store)->hasCopy(list.ref);
    if (const Outcome<void> kept = (*store)->keep(list); !kept)
        return kept.error();
    add(list);
    const Outcome<DictionaryRef> added = addToMyLists(list.ref);
    if (added && m_draft && m_draft->listId == list.ref.listId && m_draft->id != list.ref.id) {
        (*store)->discardCopy(*m_draft);
        m_opened.erase(keyOfCopy(*m_draft));
    }
    if (added && isNewCopy)
        m_draft = list.ref;
    return added;
}

Outcome<void> Dictionaries::removeFromMyLists(const std::string& listId)
{
    const Outcome<void> removed = englishLists().markDeleted(listId);
    emit choiceChanged();
    return removed;
}

void Dictionaries::adoptFirstLists(GameStore& games)
{
    if (englishLists().unnamedFirstLists().empty())
        return;
    whenReady(games.history(), this, [this, &games](const Outcome<std::shared_ptr<const History>>& history) {
        if (!history)
            return;
        whenReady(games.unfinished(), this, [this, history = *history](const std::vector<GameRecord>& unfinished) {
            std::vector<DictionaryRef> played;
            std::ranges::transform(history->categories, std::back_inserter(played), &LeaderboardCategory::dictionary);
            std::ranges::transform(unfinished, std::back_inserter(played), &GameRecord::dictionary);
            nameFirstLists(std::move(played));
        });
    });
}

void Dictionaries::nameFirstLists(std::vector<DictionaryRef> played)
{
    std::ranges::transform(valuesOf<GameKind>(), std::back_inserter(played),
                           [this](GameKind kind) { return chosen(kind); });
    std::map<std::string, std::string> renamed = WordListStore::renamedIds(m_dataDir);
    for (DictionaryRef list : englishLists().unnamedFirstLists()) {
        for (const DictionaryRef& ref : played) {
            if (!ref.isBuiltIn() && (ref.id == list.id || ref.id == renamed[list.id]))
                list.listName = ref.listName;
        }
        if (const Outcome<DictionaryRef> added = addToMyLists(list); !added)
            qCInfo(logFiles).noquote() << added.error().message;
    }
}

} // namespace wordring
