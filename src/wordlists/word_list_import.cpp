#include "wordlists/word_list_import.h"

#include "wordlists/own_lexicon.h"
#include "wordlists/word_list_reader.h"

namespace wordring {
namespace {

QStringList notesOn(const ListContents& contents)
{
    QStringList notes = contents.guesses;
    for (const SkipReason reason : skipReasons) {
        if (const Tally& tally = contents.skipped(reason); tally.count > 0) {
            notes += ListText::tr("Skipped %1. %2: %3")
                         .arg(QString::number(tally.count), describe(reason), quoteExamples(tally));
        }
    }
    if (contents.capitalised.count > 0) {
        notes += ListText::tr("Kept %1. Capitalised, so possibly names: %2")
                     .arg(QString::number(contents.capitalised.count), quoteExamples(contents.capitalised));
    }
    return notes;
}

} // namespace

std::optional<Dictionary> compileWordList(const ListContents& contents, Capitalised capitalised, const Lexicon& builtIn,
                                          const ListProgress& progress)
{
    const bool leaveOut = capitalised == Capitalised::LeaveOut && contents.capitalised.count > 0;
    std::vector<WordEntry> entries;
    entries.reserve(contents.words.size());
    for (const ListContents::Word word : contents.words) {
        if (!leaveOut || !word.capitalised)
            entries.push_back({.word = std::string(contents.spell(word))});
    }

    auto lexicon = buildOwnLexicon(std::move(entries), builtIn, progress);
    if (!lexicon)
        return std::nullopt;
    DictionaryRef ref{
        .id = wordListId(*lexicon), .listName = contents.name.toStdString(), .language = builtIn.language().code};
    return Dictionary{std::move(lexicon), std::move(ref)};
}

Outcome<ImportedList> importWordList(const QString& path, const Lexicon& builtIn)
{
    const auto contents = readWordList(path, builtIn);
    if (!contents)
        return contents.error();
    // Only a stop leaves it empty, and nothing here asks for one.
    // NOLINTNEXTLINE(bugprone-unchecked-optional-access)
    return ImportedList{*compileWordList(*contents, Capitalised::Keep, builtIn), notesOn(*contents)};
}

} // namespace wordring
