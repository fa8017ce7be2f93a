#pragma once

#include "ai/opponent.h"
#include "rules/game_code.h"
#include "storage/preference_file.h"
#include "wordlists/word_list_store.h"

namespace wordring {

class GameStore;

/// The dictionaries that this run can play with, each language's built-in one and the player's own lists, and which of
/// them the next game of each kind uses.
class Dictionaries : public QObject {
    Q_OBJECT

public:
    Dictionaries(Dictionary english, const QString& dataDir, PreferenceFile& preferences);

    /// The word language of new games: the player's choice if it is installed, and otherwise English. It opens nothing.
    std::string language() const;
    /// Games that had chosen a list of another language return to the built-in dictionary.
    void chooseLanguage(const std::string& code);
    /// The same without it becoming a preference.
    void useLanguageForThisRun(const std::string& code);

    /// The dictionary of language(), opened when it is first asked for. English stands in for a damaged one.
    const Dictionary& builtIn();
    /// The lists and the built-in dictionary of any language.
    Outcome<const WordListStore*> listsIn(const std::string& language);
    /// The built-in dictionary of a language or, if that can't be opened, one without any word.
    Dictionary builtInOrWordless(const std::string& language);
    PreferenceFile& preferences() { return m_preferences; }
    /// Makes a list usable in this run, in either use, even if its copy could not be kept.
    void add(const Dictionary& dictionary);
    /// Any edition of the built-in dictionary opens as today's.
    Outcome<Dictionary> open(const DictionaryRef& ref);
    /// Empty unless the game has an own list that opens here.
    std::optional<Dictionary> listOf(const GameRecord& record);
    /// That dictionary or, with a notice if it is gone, builtInOrWordless().
    Dictionary openOrBuiltIn(const DictionaryRef& ref);
    /// The last one asked for is kept, so that its tables are built only once.
    std::shared_ptr<const WrestleAi> aiFor(const std::shared_ptr<const Lexicon>& lexicon);

    /// A list comes with the name and the words that it has now.
    DictionaryRef chosen(GameKind kind) const;
    void choose(GameKind kind, const DictionaryRef& ref);
    /// New games use this list until the player chooses another, without it becoming a preference. It changes none of
    /// myLists().
    void useForThisRun(Dictionary list);
    /// The list that a game code was made with, in the code's use, if it is the chosen one or among myLists().
    std::optional<DictionaryRef> chosenListOf(const CodedSetup& coded);

    /// The lists that the player keeps, and any other that is chosen, in the order of their names.
    std::vector<DictionaryRef> myLists() const;
    static std::string newListId();
    /// Adds a list whose copy is kept to myLists(), or stores its new name or use. Returns it under a name that no
    /// other list has.
    Outcome<DictionaryRef> addToMyLists(DictionaryRef ref);
    /// The same for a list whose words or clues have been edited.
    Outcome<DictionaryRef> saveEdited(const Dictionary& list);
    /// Games that had chosen it return to the built-in dictionary. Saved games keep it.
    Outcome<void> removeFromMyLists(const std::string& listId);
    /// Adds the lists of the first release to myLists(), once, under the names that their stored games give them.
    void adoptFirstLists(GameStore& games);

signals:
    /// Also when myLists() changes.
    void choiceChanged();
    void notice(const QString& message);

private:
    const WordListStore& englishLists() const { return m_lists.at(Language::english().code); }
    using CopyKey = std::tuple<std::string, std::string, std::string>;
    static CopyKey keyOfCopy(const DictionaryRef& ref) { return {ref.language, ref.id, listIdOf(ref)}; }
    void nameFirstLists(std::vector<DictionaryRef> played);

    QString m_dataDir;
    /// By language. English is always there.
    std::map<std::string, WordListStore> m_lists;
    std::optional<std::string> m_languageForThisRun;
    PreferenceFile& m_preferences;
    /// Each is held for use as the dictionary.
    std::map<CopyKey, Dictionary> m_opened;
    /// The copy that the last edit made, until something opens a list. The next edit may remove it, as no game has it.
    std::optional<DictionaryRef> m_draft;
    /// The last list that was opened for practice, since making it ready can take a moment.
    Dictionary m_practised;
    std::map<GameKind, DictionaryRef> m_forThisRun;
    std::shared_ptr<const WrestleAi> m_ai;
};

} // namespace wordring
