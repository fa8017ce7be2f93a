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
    /// Makes a list usable in this run, even if its copy could not be kept.
    void add(const Dictionary& dictionary);
    /// Any edition of the built-in dictionary opens as today's.
    Outcome<Dictionary> open(const DictionaryRef& ref);
    /// That dictionary or, with a notice, the built-in one if it is gone.
    Dictionary openOrBuiltIn(const DictionaryRef& ref);
    /// The last one asked for is kept, so that its tables are built only once.
    std::shared_ptr<const WrestleAi> aiFor(const std::shared_ptr<const Lexicon>& lexicon);

    DictionaryRef chosen(GameKind kind) const;
    void choose(GameKind kind, const DictionaryRef& ref);
    /// New games use this list until the player chooses another, without it becoming a preference.
    void useForThisRun(const Dictionary& dictionary);
    /// The chosen list, if it is the one that a game code was made with.
    std::optional<DictionaryRef> chosenListOf(const CodedSetup& coded);

signals:
    void choiceChanged();
    void notice(const QString& message);

private:
    QString m_dataDir;
    WordListStore m_lists;
    PreferenceFile& m_preferences;
    /// By the id that was asked for.
    std::map<std::string, Dictionary> m_opened;
    std::map<GameKind, DictionaryRef> m_forThisRun;
    std::shared_ptr<const WrestleAi> m_ai;
};

} // namespace wordring
