#include "wordlists/reading/forms.h"

#include "wordlists/reading/separators.h"

namespace wordring::lists {
namespace {

/// What is inside a flat list in a program's source, such as `words = ['anvil', 'cafe'];`.
std::optional<std::string_view> insideBrackets(std::string_view text)
{
    text = trimmed(text, " \t\n;");
    const std::size_t kind = text.empty() ? std::string_view::npos : std::string_view("]})").find(text.back());
    if (kind == std::string_view::npos)
        return std::nullopt;
    const std::size_t opening = text.substr(0, std::min<std::size_t>(text.find('\n'), 200)).rfind("[{("[kind]);
    if (opening == std::string_view::npos)
        return std::nullopt;
    const std::string_view before = trimmed(text.substr(0, opening));
    const std::string_view inside = text.substr(opening + 1, text.size() - opening - 2);
    const bool declared = before.empty() || before.ends_with('=') || before == "export default";
    const bool flat = inside.find_first_of(text.back() == ')' ? "()" : "[]{}") == std::string_view::npos;
    return declared && flat ? std::optional(inside) : std::nullopt;
}

/// The lines of a story often start with the same little words; those of a glossary never do.
bool isRunningText(const Row& lines)
{
    const auto littleStarts = std::ranges::count_if(lines, [](std::string_view line) {
        return isFunctionWord(firstToken(line)) && std::ranges::count(line, ' ') >= 3;
    });
    Row starts;
    std::ranges::transform(lines, std::back_inserter(starts), firstToken);
    return littleStarts >= 3 && 8 * littleStarts >= std::ssize(lines) && !isAlphabetical(starts) &&
           std::ranges::any_of(starts, [&](std::string_view start) { return std::ranges::count(starts, start) > 1; });
}

/// In "anvil - heavy, iron" the comma belongs to a sentence, and parts no columns.
bool isPunctuation(char mark, const Row& lines)
{
    return lines.size() > 1 && most(lines, [&](std::string_view line) {
               line = withoutMarker(line);
               const std::size_t at = line.find(mark);
               return at != std::string_view::npos && line.substr(at + 1).starts_with(' ') && !line.starts_with('"') &&
                      trimmed(line.substr(0, at)).find(' ') != std::string_view::npos &&
                      isWordLike(entryIn(firstToken(line))) &&
                      !std::ranges::any_of(line.substr(0, at), [](char each) { return each >= '0' && each <= '9'; });
           });
}

/// Reads a text whose separator is no guess any more.
void readSeparated(std::string_view text, std::string_view separator, std::optional<WordColumn> column,
                   const Lexicon& builtIn, Collector& collector)
{
    if (separator.empty())
        return readOneEntryALine(text, collector);
    if (!column && separator.size() == 1 && separator != " " && hasRunsOfWords(text, separator, builtIn))
        column = WordColumn{.everyColumn = true};
    if (separator == " ")
        readTable(text, {" \t", Known::Table, column}, builtIn, collector);
    else if (separator.size() == 1)
        readTable(text, {separator, Known::Table, column}, builtIn, collector);
    else
        readTable(withSeparatorAs('\t', text, separator), {"\t", Known::Table, column}, builtIn, collector);
    collector.layout().separator = separator;
}

/// False, with nothing collected, unless one of the usual delimiters parts the lines.
bool readUsualTable(std::string_view text, const Row& lines, const Lexicon& builtIn, Collector& collector)
{
    if (lines.size() == 1 && readTable(text, {",;\t|"}, builtIn, collector))
        return true;
    return std::ranges::any_of(std::array<std::string_view, 4>{"\t", "|", ";", ","}, [&](std::string_view delimiter) {
        const bool mayPunctuate = delimiter == ";" || delimiter == ",";
        if (mayPunctuate && hasRunsOfWords(text, delimiter, builtIn))
            return readTable(text, {delimiter, Known::Table, WordColumn{.everyColumn = true}}, builtIn, collector);
        return !(mayPunctuate && isPunctuation(delimiter.front(), lines)) &&
               readTable(text, {delimiter}, builtIn, collector);
    });
}

Refusal readLines(std::string_view text, const ReadChoices& choices, const Lexicon& builtIn, Collector& collector)
{
    if (choices.separator) {
        readSeparated(text, *choices.separator, choices.column, builtIn, collector);
        return std::nullopt;
    }

    const Row lines = sampleLines(text);
    const std::optional<SharedSeparator> shared = sharedSeparator(lines);
    const auto readShared = [&](const SharedSeparator& separator) {
        collector.guess(ListText::tr("“%1” was read as what parts each word from its definition.")
                            .arg(separator.text == "\t" ? QStringLiteral("⇥") : excerpt(separator.text)));
        readSeparated(text, separator.text, WordColumn{}, builtIn, collector);
    };
    if (shared && shared->unusual) {
        readShared(*shared);
        return std::nullopt;
    }
    if (isSpellingDictionary(lines)) {
        readSpellingDictionary(text, collector);
        return std::nullopt;
    }
    if (readUsualTable(text, lines, builtIn, collector))
        return std::nullopt;
    if (!hasOneEntryALine(lines)) {
        if (shared) {
            readShared(*shared);
            return std::nullopt;
        }
        if (isRunningText(lines)) {
            collector.layout().separator = "";
            return ListText::tr("This looks like running text, not a list. Put one word on each line.");
        }
        if (readTable(text, {" \t"}, builtIn, collector))
            return std::nullopt;
    }
    readOneEntryALine(text, collector);
    return std::nullopt;
}

Refusal readText(std::string_view text, const ReadChoices& choices, const Lexicon& builtIn, Collector& collector)
{
    text = skipTitles(text, collector);
    const Row lines = sampleLines(text);
    if (const auto separator = lines.size() == 1 ? cardSeparator(lines.front()) : std::nullopt) {
        const std::string cards = withSeparatorAs('\n', text, *separator);
        // Only a word and its definition on each line show that the cards were parted rightly.
        if (const auto inCard = sharedSeparator(sampleLines(cards)); inCard && inCard->beforePhrases)
            return readLines(cards, choices, builtIn, collector);
    }
    return readLines(text, choices, builtIn, collector);
}

} // namespace

Row sampleLines(std::string_view text)
{
    constexpr std::size_t longestSample = 4096;
    text = text.substr(0, sampleBytes);
    Row lines;
    while (!text.empty() && lines.size() < sampleRows) {
        const std::string_view line = trimmed(takeLine(text));
        if (!isFiller(line) && !isComment(line))
            lines.push_back(line.substr(0, longestSample));
    }
    return lines;
}

Refusal readAnyForm(std::string_view text, const ReadChoices& choices, const Lexicon& builtIn, Collector& collector)
{
    if (readFlashCards(text, choices, builtIn, collector))
        return std::nullopt;
    Refusal refusal;
    if (looksLikeJson(text)) {
        refusal = readJson(text, builtIn, collector);
        if (!refusal)
            return std::nullopt;
    }
    if (const auto inside = insideBrackets(text)) {
        collector.guess(
            ListText::tr("The file isn't valid JSON, so the text between its brackets was read as a list."));
        return readText(*inside, choices, builtIn, collector);
    }
    return refusal ? refusal : readText(text, choices, builtIn, collector);
}

} // namespace wordring::lists
