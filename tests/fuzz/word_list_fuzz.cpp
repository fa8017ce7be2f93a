// Start it from a copy of tests/fixtures/word-lists/.

#include "wordlists/word_list_import.h"
#include "wordlists/word_list_reader.h"
#include "wordlists/zip_of.h"

#include <cstdlib>
#include <zstd.h>

using namespace wordring;

namespace {

void require(bool condition)
{
    if (!condition)
        std::abort();
}

void readAndCheck(const ListFile& file, const ReadChoices& choices, const Lexicon& builtIn)
{
    const auto contents = readListFile(file, choices, builtIn).contents;
    if (!contents)
        return require(contents.error().message.startsWith("list.txt: ") && !contents.error().message.contains('\n'));
    for (std::string_view previous; const ListContents::Word word : contents->words) {
        const std::string_view letters = contents->spell(word);
        require(isLetters(letters) && letters.size() <= maxWordLength && std::exchange(previous, letters) < letters);
    }
    const Dictionary list = *compileWordList(*contents, Capitalised::Keep, builtIn);
    require(list.lexicon->size() == contents->words.size());
    // Whatever was read can be saved, and its file is then read as one of Wordring's own.
    if (!file.saved) {
        const auto saved = decodeListFile(savedListFile(list), "list.txt");
        require(saved && saved->saved);
        readAndCheck(*saved, {}, builtIn);
    }
    require(compileWordList(*contents, Capitalised::LeaveOut, builtIn)->lexicon->size() > 0);
}

QByteArray officeFileWith(const std::string& part, const QByteArray& bytes)
{
    std::map<std::string, QByteArray> parts;
    if (part == "content.xml")
        parts["mimetype"] = "opendocument.spreadsheet";
    if (part.starts_with("xl/")) {
        parts = {{"xl/workbook.xml", "<sheet id='a'/>"},
                 {"xl/sheet.xml", "<row><c t='s'><v>0</v></c></row>"},
                 {"xl/_rels/workbook.xml.rels", "<r><Relationship Id='a' Target='sheet.xml'/>"
                                                "<Relationship Type='sharedStrings' Target='sharedStrings.xml'/></r>"}};
    }
    parts[part] = bytes;
    return test::zipOf(parts);
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    // Qt opens no database without an application.
    static int argumentCount = 0;
    static const QCoreApplication application(argumentCount, nullptr);
    static const auto builtIn = Lexicon::build({{.word = "anvil"},
                                                {.word = "cafe", .offensive = true},
                                                {.word = "rain"},
                                                {.word = "rains", .formOf = "rain"},
                                                {.word = "word"}});
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    const auto file = decodeListFile(bytes, "list.txt");
    if (file) {
        readAndCheck(*file, {}, *builtIn);
        readAndCheck(*file, {.takesPhrases = true}, *builtIn);
        // The last byte picks one of the ways in which a player might have it read.
        const std::array separators{"", "\t", ",", " ", " - ", "@@", "\n"};
        const std::size_t pick = data[size - 1];
        readAndCheck(*file, {pick % 2, separators[pick % separators.size()], WordColumn{pick / 64, pick % 5 == 0}},
                     *builtIn);
    }
    // A change to an archive seldom gets past its checksums, so the input is also tried as each part of one.
    for (const char* part : {"content.xml", "word/document.xml", "xl/sharedStrings.xml", "xl/sheet.xml"}) {
        if (const auto office =
                bytes.startsWith('<') ? decodeListFile(officeFileWith(part, bytes), "list.txt") : Problem{})
            readAndCheck(*office, {}, *builtIn);
    }
    if (bytes.startsWith("SQLite")) {
        QByteArray packed(static_cast<qsizetype>(ZSTD_compressBound(size)), 0);
        packed.truncate(static_cast<qsizetype>(ZSTD_compress(packed.data(), packed.size(), data, size, 1)));
        for (const auto& [part, deck] : {std::pair{"collection.anki2", bytes}, {"collection.anki21b", packed}}) {
            if (const auto cards = decodeListFile(officeFileWith(part, deck), "list.txt"))
                readAndCheck(*cards, {}, *builtIn);
        }
    }
    return 0;
}
