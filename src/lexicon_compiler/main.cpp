// Compiles SCOWL, WordNet and our corrections into the files that the programs map. The build runs it.
#include "lexicon_compiler/definitions.h"
#include "lexicon_compiler/familiarity.h"
#include "lexicon_compiler/manners.h"
#include "lexicon_compiler/names.h"
#include "lexicon_compiler/roots.h"
#include "lexicon_compiler/text.h"

#include <iostream>

namespace wordring::compiler {
namespace {

using Path = std::filesystem::path;

void compile(const Path& scowl, const Path& wordNetFolder, const Path& corrections, const Path& output)
{
    const WordNet wordNet(wordNetFolder);
    Vocabulary vocabulary = readVocabulary(scowl, corrections / "vocabulary.txt");
    markInflections(vocabulary, wordNet, corrections / "roots.txt");
    gradeFamiliarity(vocabulary, wordNet, corrections);
    OutsideWords outside = markManners(vocabulary, wordNet, corrections / "manners.txt");
    outside.names = namesLikeInflections(scowl, vocabulary);
    writeImage(output / "english.definitions",
               DefinitionBook::compile(collectDefinitions(vocabulary, wordNet, corrections / "definitions.txt")));

    std::vector<WordEntry> entries;
    entries.reserve(vocabulary.size());
    for (auto& [word, entry] : vocabulary) {
        // A word has room for one mark, and one too rare to open a game gains nothing by being unpleasant.
        if (entry.unexplained && entry.familiarity < Familiarity::Everyday)
            entry.unpleasant = false;
        entries.push_back(std::move(static_cast<WordEntry&>(entry)));
    }
    writeImage(output / "english.lexicon", Lexicon::build(std::move(entries), Language::english(), outside)->image());
}

} // namespace
} // namespace wordring::compiler

int main(int argc, char** argv)
{
    if (argc != 5) {
        std::cerr << "Usage: lexicon_compiler SCOWL_DIR WORDNET_DIR CORRECTIONS_DIR OUTPUT_DIR\n";
        return 2;
    }
    wordring::compiler::compile(argv[1], argv[2], argv[3], argv[4]);
    return 0;
}
