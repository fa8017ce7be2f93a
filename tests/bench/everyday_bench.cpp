// Measures how many of the words in Word Forger's targets people use, and how many everyday roots show a meaning.
// Usage: everyday_bench FILE LANGUAGE [SHARE]
// FILE has common forms, folded, one a line. If it keeps only those whose CRC-32 is a multiple of SHARE, so does this.

#include "rules/forger/rack_dealer.h"
#include "rules/forger/rack_solver.h"
#include "rules/wrestle/start_word.h"
#include "wordlists/glossary.h"

#include <QCoreApplication>
#include <boost/crc.hpp>

#include <cstdio>
#include <fstream>
#include <set>

using namespace wordring;

namespace {

struct Tally {
    int hits = 0;
    int all = 0;

    void add(bool hit)
    {
        hits += hit;
        ++all;
    }
    void print(const char* name) const { std::printf("%5.1f%% of %6d %s\n", 100.0 * hits / all, all, name); }
};

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    std::ifstream file(argc > 2 ? argv[1] : "");
    const Outcome<Dictionary> dictionary = openBuiltInDictionary(argc > 2 ? argv[2] : "en");
    if (!file || !dictionary) {
        std::fprintf(stderr, "Usage: everyday_bench FILE LANGUAGE [SHARE]\n");
        return 2;
    }
    const Lexicon& lexicon = *dictionary->lexicon;
    const std::set<std::string> common{std::istream_iterator<std::string>(file), {}};
    const unsigned share = std::max(1U, argc > 3 ? QString(argv[3]).toUInt() : 1U);
    const auto count = [&](Tally& tally, WordView word) {
        const std::string text = utf8Of(word);
        boost::crc_32_type crc;
        crc.process_bytes(text.data(), text.size());
        if (crc.checksum() % share == 0)
            tally.add(common.contains(text));
    };

    constexpr std::size_t racks = 20000;
    const ForgerSettings settings;
    Tally targets;
    for (std::size_t round = 0; round < racks; ++round) {
        const Word rack = dealRack(lexicon, settings, Seed{1}, round);
        for (const RackWord& word : targetWords(rack, settings, lexicon))
            count(targets, word.word);
    }

    Glossary glossary;
    Tally shortWords;
    Tally commonRoots;
    Tally commonForms;
    Tally roots;
    Tally startWords;
    lexicon.forEach({0, lexicon.size()}, [&](WordId id, WordView word) {
        const WordFacts facts = lexicon.facts(id);
        if (common.contains(utf8Of(word)))
            (facts.root ? commonRoots : commonForms).add(facts.everyday());
        if (!facts.everyday() || facts.offensive)
            return;
        if (word.size() >= 3 && word.size() <= rackSize)
            count(shortWords, word);
        const auto definition = glossary.define(Word(word), lexicon);
        if (facts.root)
            roots.add(definition && definition->has_value());
        if (isGoodStartWord(word, facts))
            startWords.add(definition && definition->has_value());
    });
    targets.print("target words are common");
    shortWords.print("everyday words of 3 to 7 letters are common");
    commonRoots.print("common roots are everyday");
    commonForms.print("common forms are everyday");
    roots.print("everyday roots show a meaning");
    startWords.print("start words show a meaning");
    return 0;
}
