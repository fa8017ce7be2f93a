#include "storage/database/target_measure.h"

#include "rules/game_rules.h"
#include "wordlists/word_list_store.h"

namespace wordring {

void TargetMeasure::update(SqlConnection& database, GameNumber game, GameRecord record)
{
    if (const Lexicon* lexicon = lexiconOf(record.dictionary))
        record.rules().complete(record, *lexicon);
    if (const Feats feats = record.rules().feats(record, 0); feats.possible > 0 && record.seats() == 1)
        database.run("UPDATE results SET earned = ?, possible = ? WHERE game = ?",
                     {feats.earned, feats.possible, sqlNumber(game)});
}

const Lexicon* TargetMeasure::lexiconOf(const DictionaryRef& ref)
{
    // Version 1 had only English.
    if (ref.language != Language::english().code)
        return nullptr;
    const auto [known, isNew] = m_lexicons.try_emplace(ref.isBuiltIn() ? std::string() : ref.id);
    if (isNew) {
        Outcome<Dictionary> words = openBuiltInDictionary();
        if (words && !ref.isBuiltIn())
            words = WordListStore(m_dataDir, *words).open(ref);
        known->second = words ? words->lexicon : nullptr;
    }
    return known->second.get();
}

} // namespace wordring
