// Compiles the system's dictionaries and our own data into the files that the programs map. The build runs it.
#include "compiler/english.h"
#include "compiler/kinship.h"
#include "compiler/language.h"

#include <iostream>

namespace wordring::compiler {
namespace {

std::vector<WordEntry> takeEntries(auto& words)
{
    std::vector<WordEntry> entries;
    entries.reserve(words.size());
    for (auto& [word, entry] : words)
        entries.push_back(std::move(static_cast<WordEntry&>(entry)));
    return entries;
}

void compileEnglish(const Path& corrections, const Path& scowl, const Path& wordNetFolder, const Path& output)
{
    const WordNet wordNet(wordNetFolder);
    Vocabulary vocabulary = readVocabulary(scowl, corrections);
    markInflections(vocabulary, wordNet, corrections);
    gradeFamiliarity(vocabulary, wordNet, corrections);
    OutsideWords outside = markManners(vocabulary, wordNet, corrections);
    outside.names = namesLikeInflections(scowl, vocabulary);
    const Definitions definitions = collectDefinitions(vocabulary, wordNet, corrections);
    writeImage(output / "english.definitions", DefinitionBook::compile(definitions));
    for (auto& [word, entry] : vocabulary) {
        // A word has room for one mark, and one too rare to open a game gains nothing by being unpleasant.
        if (entry.unexplained && entry.familiarity < Familiarity::Everyday)
            entry.unpleasant = false;
        // A form has accents only if its root has: `cafés`, but `attaches`.
        if (!entry.formOf.empty() && isLetters(vocabulary.at(entry.formOf).written))
            entry.written = word;
    }
    std::vector<WordEntry> entries = takeEntries(vocabulary);
    markKinship(entries, corrections, Language::english(), definitions, &wordNet);
    writeImage(output / "english.lexicon", Lexicon::build(std::move(entries), Language::english(), outside)->image());
}

void compileLanguage(const LanguageFolder& folder, const Path& englishFile, const Path& output)
{
    const std::string englishImage = readFile(englishFile);
    const auto english = Lexicon::open(std::as_bytes(std::span(englishImage)), nullptr);
    if (!english)
        stopBuild(englishFile.string() + ": this is not the English dictionary");

    const std::vector<Gloss> glosses = readGlosses(folder, **english);
    WordTable table = collectWords(folder, glosses);
    findRoots(table, folder);
    gradeWords(table, folder);
    const OutsideWords outside = markWordManners(table, folder, glosses, **english);
    const Definitions definitions = defineWords(table, folder, glosses, **english);
    writeImage(output / "words.definitions", DefinitionBook::compile(definitions, folder.profile));
    writeImage(output / "words.thesaurus",
               DefinitionBook::compile(findSynonyms(table, folder, definitions), folder.profile));
    std::vector<WordEntry> entries = takeEntries(table);
    markKinship(entries, folder.forms.path().parent_path(), folder.profile, definitions, nullptr);
    writeImage(output / "words.lexicon", Lexicon::build(std::move(entries), folder.profile, outside)->image());
}

} // namespace
} // namespace wordring::compiler

int main(int argc, char** argv)
{
    const std::string_view kind = argc == 6 ? argv[1] : "";
    if (kind == "english") {
        wordring::compiler::compileEnglish(argv[2], argv[3], argv[4], argv[5]);
    } else if (kind == "language") {
        wordring::compiler::compileLanguage({argv[2], argv[3]}, argv[4], argv[5]);
    } else {
        std::cerr << "Usage: dictionary_compiler english CORRECTIONS_DIR SCOWL_DIR WORDNET_DIR OUTPUT_DIR\n"
                     "       dictionary_compiler language LANGUAGE_DIR SOURCE_ROOT ENGLISH_LEXICON OUTPUT_DIR\n";
        return 2;
    }
    return 0;
}
