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

Dictionary namedList(std::shared_ptr<const Lexicon> lexicon, const QString& name)
{
    DictionaryRef ref{
        .id = wordListId(wordLines(*lexicon)), .listName = name.toStdString(), .language = lexicon->language().code};
    return {std::move(lexicon), std::move(ref)};
}

Outcome<ImportedList> importAsDictionary(const QString& path, const Lexicon& builtIn)
{
    const auto contents = readWordList(path, builtIn);
    if (!contents)
        return contents.error();
    // Only a stop leaves it empty, and nothing here asks for one.
    // NOLINTNEXTLINE(bugprone-unchecked-optional-access)
    return ImportedList{*compileWordList(*contents, Capitalised::Keep, builtIn), notesOn(*contents)};
}

} // namespace

std::optional<Dictionary> compileWordList(const ListContents& contents, Capitalised capitalised, const Lexicon& builtIn,
                                          const ListProgress& progress)
{
    const bool leaveOut = capitalised == Capitalised::LeaveOut && contents.capitalised.count > 0;
    std::vector<std::string_view> words;
    words.reserve(contents.words.size());
    Clues clues;
    for (const ListContents::Word word : contents.words) {
        if (leaveOut && word.capitalised)
            continue;
        words.push_back(contents.spell(word));
        if (const std::string_view clue = contents.clueOf(word); !clue.empty())
            clues.add(words.back(), QString::fromUtf8(clue.data(), std::ssize(clue)));
    }

    auto lexicon = buildOwnLexicon(words, builtIn, progress);
    if (!lexicon)
        return std::nullopt;
    Dictionary list = namedList(std::move(lexicon), contents.name);
    list.clues = std::move(clues);
    return list;
}

Dictionary compileWordList(const std::map<std::string, QString>& words, const QString& name, const Lexicon& builtIn)
{
    std::vector<std::string_view> spellings;
    Clues clues;
    for (const auto& [word, clue] : words) {
        spellings.emplace_back(word);
        clues.add(word, clue);
    }
    Dictionary list = namedList(buildOwnLexicon(spellings, builtIn), name);
    list.clues = std::move(clues);
    return list;
}

Dictionary putToUse(Dictionary list, ListUse use, const Lexicon& builtIn)
{
    list.ref.use = use;
    if (use == ListUse::Practice)
        list.lexicon = buildPracticeLexicon(list.lexicon, builtIn);
    return list;
}

Outcome<ImportedList> importWordList(const QString& path, const Lexicon& builtIn, ListUse use)
{
    Outcome<ImportedList> list = importAsDictionary(path, builtIn);
    if (list)
        list->dictionary = putToUse(std::move(list->dictionary), use, builtIn);
    return list;
}

} // namespace wordring
