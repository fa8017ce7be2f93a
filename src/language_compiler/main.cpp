// Compiles one folder of resources/languages, and the system's dictionaries that it names, into the files that the
// programs map. The build runs it.
#include "language_compiler/root_finder.h"
#include "language_compiler/word_collector.h"
#include "language_compiler/word_grades.h"
#include "language_compiler/word_manners.h"
#include "lexicon/definition_book.h"
#include "system/letters.h"

#include <iostream>

namespace wordring::compiler {
namespace {

/// The likeliest meanings of each root. A decent word is shown no coarse one.
std::map<std::string, DefinitionEntry> definitionsOf(const WordTable& table, const LanguageFolder& language,
                                                     std::vector<Gloss> glosses, const Lexicon& english)
{
    constexpr std::size_t mostSenses = 3;
    std::ranges::stable_sort(glosses, std::greater{}, &Gloss::weight);
    std::map<std::string, DefinitionEntry> definitions;
    for (const Gloss& gloss : glosses) {
        const std::string word = language.fold(gloss.spelling);
        const auto entry = table.find(word);
        if (entry == table.end() || !entry->second.isRoot() || !gloss.isHeadword || gloss.isName ||
            gloss.english.empty() || (!entry->second.offensive && isCoarse(gloss, english)))
            continue;
        // Folding joins words such as côte and côté, so each meaning says how its own is spelled.
        const bool folds = QString::fromStdString(gloss.spelling).toLower() != QString::fromStdString(word);
        const Sense sense{gloss.part, folds ? gloss.spelling + ": " + gloss.english : gloss.english};
        std::vector<Sense>& senses = definitions[word].senses;
        if (senses.size() < mostSenses && std::ranges::count(senses, sense) == 0)
            senses.push_back(sense);
    }
    return definitions;
}

void compileLanguage(const LanguageFolder& folder, const std::filesystem::path& englishFile,
                     const std::filesystem::path& output)
{
    const std::string englishImage = readFile(englishFile);
    const auto english = Lexicon::open(std::as_bytes(std::span(englishImage)), nullptr);
    if (!english)
        stopBuild(englishFile.string() + ": this is not the English dictionary");

    std::vector<Gloss> glosses = readGlosses(folder);
    WordTable table = collectWords(folder, glosses);
    findRoots(table, folder);
    gradeWords(table, folder);
    const OutsideWords outside = markWordManners(table, folder, glosses, **english);
    const Language& language = folder.profile();
    writeImage(output / "words.definitions",
               DefinitionBook::compile(definitionsOf(table, folder, std::move(glosses), **english), language));

    std::vector<WordEntry> entries;
    entries.reserve(table.size());
    for (auto& [word, entry] : table)
        entries.push_back(std::move(static_cast<WordEntry&>(entry)));
    writeImage(output / "words.lexicon", Lexicon::build(std::move(entries), language, outside)->image());
}

} // namespace
} // namespace wordring::compiler

int main(int argc, char** argv)
{
    if (argc != 5) {
        std::cerr << "Usage: language_compiler LANGUAGE_DIR SOURCE_ROOT ENGLISH_LEXICON OUTPUT_DIR\n";
        return 2;
    }
    wordring::compiler::compileLanguage({argv[1], argv[2]}, argv[3], argv[4]);
    return 0;
}
