// Start it from a copy of tests/fixtures/word-lists/.

#include "wordlists/word_list_import.h"
#include "wordlists/word_list_reader.h"

#include <cstdlib>

using namespace wordring;

namespace {

void require(bool condition)
{
    if (!condition)
        std::abort();
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    static const auto builtIn = Lexicon::build({{.word = "anvil"},
                                                {.word = "cafe", .offensive = true},
                                                {.word = "rain"},
                                                {.word = "rains", .formOf = "rain"},
                                                {.word = "word"}});
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    const auto contents = parseWordList(bytes, "list.txt", *builtIn);
    if (!contents) {
        require(contents.error().message.startsWith("list.txt: ") && !contents.error().message.contains('\n'));
        return 0;
    }
    // The lexicon drops whatever is repeated or not a word, so equal sizes show that the reader let none through.
    require(compileWordList(*contents, Capitalised::Keep, *builtIn)->lexicon->size() == contents->words.size());
    require(compileWordList(*contents, Capitalised::LeaveOut, *builtIn)->lexicon->size() > 0);
    return 0;
}
