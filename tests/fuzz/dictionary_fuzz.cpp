// Feeds arbitrary bytes to the dictionary and definitions loaders, and uses whatever they accept.
#include "lexicon/blocklist.h"
#include "lexicon/definition_book.h"
#include "rules/forger/rack_solver.h"

#include <cstdlib>
#include <cstring>

using namespace wordring;

namespace {

using Bytes = std::vector<std::byte>;

void require(bool condition)
{
    if (!condition)
        std::abort();
}

const Lexicon& sampleLexicon()
{
    static const auto lexicon = Lexicon::build(
        {{"mice", Familiarity::Basic, false, "mouse"},
         {"mouse"},
         {"play"},
         {"plays", Familiarity::Basic, true, "play"},
         {"slay"}},
        Language::english(),
        {.offensive = {"zorp", "*blat*", "fle*"}, .innocent = {"*sblat"}, .ambiguous = {"zorp"}, .names = {"everest"}});
    return *lexicon;
}

void useAsLexicon(Bytes image)
{
    // No fuzzer would guess the checksum, and a forger needn't.
    if (image.size() >= sizeof(LexiconHeader)) {
        const std::uint64_t checksum = imageChecksum(std::span(image).subspan(sizeof(LexiconHeader)));
        std::memcpy(&image[offsetof(LexiconHeader, checksum)], &checksum, sizeof checksum);
    }
    const auto opened = Lexicon::open(image, nullptr);
    if (!opened)
        return;
    const Lexicon& lexicon = **opened;
    WordId next = 0;
    lexicon.forEach({0, lexicon.size()}, [&](WordId id, WordView word) {
        require(id == next++ && lexicon.word(id) == word && lexicon.find(word) == id);
        require(!lexicon.rootOf(id).empty() && !solveRack(Word(word), lexicon).empty());
        lexicon.written(id);
    });
    require(next == lexicon.size());

    const OutsideWords outside = lexicon.outsideWords();
    require(OutsideWords::fromText(outside.toText()) == outside);
    const Blocklist blocklist(lexicon, outside);
    for (const std::string& item : outside.offensive)
        require(blocklist.offends(item, regularAnalyses(item)) || WordPatterns::isPattern(item));
}

void useAsBook(const Bytes& image)
{
    const auto book = DefinitionBook::open(image, nullptr);
    for (const char* word : {"mice", "mouse", "plays", "playe", "replay"}) {
        if (const auto definition = book ? book->define(word, sampleLexicon()) : std::nullopt)
            require(!definition->senses.empty() && definition->senses.front().partOfSpeech <= PartOfSpeech::Other);
    }
}

/// A sound image with the input as changes to it, a place and a value at a time, which gets past the headers at once.
Bytes patched(std::span<const std::byte> sound, const Bytes& changes)
{
    Bytes image(sound.begin(), sound.end());
    for (std::size_t index = 0; index + 2 < changes.size(); index += 3) {
        const std::size_t place =
            std::to_integer<std::size_t>(changes[index]) << 8 | std::to_integer<std::size_t>(changes[index + 1]);
        image[place % image.size()] = changes[index + 2];
    }
    return image;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const Sense fun{PartOfSpeech::Verb, "have fun"};
    static const Bytes book = DefinitionBook::compile(
        {{"play", {{fun}}}, {"playe", {{}, "play"}}, {"replay", {{{PartOfSpeech::Verb, "% again"}, fun}, "play"}}});
    const auto bytes = std::as_bytes(std::span(data, size));
    const Bytes input(bytes.begin(), bytes.end());
    useAsLexicon(input);
    useAsLexicon(patched(sampleLexicon().image(), input));
    useAsBook(input);
    useAsBook(patched(book, input));
    return 0;
}
