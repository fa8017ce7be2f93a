#pragma once

#include "ai/wrestle_ai.h"
#include "rules/game_code.h"
#include "storage/preference_file.h"
#include "wordlists/word_list_store.h"

namespace wordring {

/// The dictionaries that this run can play with, the built-in one and the player's own lists, and which of them the
/// next game of each kind uses.
class Dictionaries : public QObject {
    Q_OBJECT

public:
    Dictionaries(Dictionary builtIn, const QString& dataDir, PreferenceFile& preferences);

    const Dictionary& builtIn() const { return m_lists.builtIn(); }
    const WordListStore& lists() const { return m_lists; }
    PreferenceFile& preferences() { return m_preferences; }
    /// Makes a list usable in this run, in either use, even if its copy could not be kept.
    void add(const Dictionary& dictionary);
    /// Any edition of the built-in dictionary opens as today's.
    Outcome<Dictionary> open(const DictionaryRef& ref);
    /// Empty unless the game has an own list that opens here.
    std::optional<Dictionary> listOf(const GameRecord& record);
    /// That dictionary or, with a notice, the built-in one if it is gone.
    Dictionary openOrBuiltIn(const DictionaryRef& ref);
    /// The last one asked for is kept, so that its tables are built only once.
    std::shared_ptr<const WrestleAi> aiFor(const std::shared_ptr<const Lexicon>& lexicon);

    DictionaryRef chosen(GameKind kind) const;
    void choose(GameKind kind, const DictionaryRef& ref);
    /// New games use this list until the player chooses another, without it becoming a preference.
    void useForThisRun(const Dictionary& dictionary);
    /// The list that a game code was made with, in the code's use, if it is the chosen one or among myLists().
    std::optional<DictionaryRef> chosenListOf(const CodedSetup& coded);

    /// The lists that the player keeps, and any other that is chosen, in the order of their names.
    std::vector<DictionaryRef> myLists() const;
    /// Adds a list whose copy is kept to myLists(), in place of the one with the id `replaced` or the same words. Games
    /// that had chosen that one go on with this. Returns it under a name that no other list has.
    Outcome<DictionaryRef> addToMyLists(DictionaryRef ref, const std::string& replaced = {});
    /// Games that had chosen it return to the built-in dictionary. Saved games keep it.
    Outcome<void> removeFromMyLists(const std::string& id);

signals:
    /// Also when myLists() changes.
    void choiceChanged();
    void notice(const QString& message);

private:
    void replaceChoices(const std::string& id, const std::function<DictionaryRef(const DictionaryRef&)>& replace);

    QString m_dataDir;
    WordListStore m_lists;
    PreferenceFile& m_preferences;
    /// By the id that was asked for, each as the dictionary.
    std::map<std::string, Dictionary> m_opened;
    /// The last list that was opened for practice, since making it ready can take a moment.
    Dictionary m_practised;
    std::map<GameKind, DictionaryRef> m_forThisRun;
    std::shared_ptr<const WrestleAi> m_ai;
};

} // namespace wordring
