#include "wordlists/reading/forms.h"

#include <map>
#include <set>

namespace wordring::lists {
namespace {

/// A run of punctuation that parts an entry from its definition on nearly every line, such as " - " or "@@".
struct SharedSeparator {
    std::string_view text;
    /// It is neither a table's delimiter nor one of the usual marks of a remark.
    bool unusual = false;
    /// Mostly, more than one word follows it.
    bool beforePhrases = false;
};

/// The bytes of the text's first character if a separator can be made of it, and otherwise 0.
std::size_t symbolLength(std::string_view text)
{
    if (text.empty())
        return 0;
    // In UTF-8, arrows, dashes and shapes start with E2, and § and ¦ with C2.
    if (text.front() == '\xe2' || text.front() == '\xc2')
        return std::min<std::size_t>(text.front() == '\xe2' ? 3 : 2, text.size());
    return std::string_view("\t!#$%&*+,-/:;<=>@\\^_|~").find(text.front()) == std::string_view::npos ? 0 : 1;
}

/// Removes the next run of symbols from `rest`, with all before it. Empty if there is none.
std::string_view takeSymbols(std::string_view& rest)
{
    for (std::size_t begin = 0; begin < rest.size();) {
        std::size_t end = begin;
        while (const std::size_t length = symbolLength(rest.substr(end)))
            end += length;
        std::string_view run = rest.substr(begin, end - begin);
        // A hyphen or underscore without spaces joins the parts of a word.
        if (run == "-" && begin > 0 && rest.substr(begin - 1).starts_with(" - "))
            run = rest.substr(begin - 1, 3);
        if (!run.empty() && run != "-" && run != "_") {
            rest.remove_prefix(end);
            return run;
        }
        begin = std::max(end, begin + 1);
    }
    rest = {};
    return {};
}

struct SeparatorUse {
    std::size_t lines = 0;
    std::size_t afterRemarkMark = 0;
    std::size_t beforePhrase = 0;
    std::set<std::string_view> words;
};

std::optional<SharedSeparator> sharedSeparator(const Row& lines)
{
    std::map<std::string_view, SeparatorUse> uses;
    for (const std::string_view marked : lines) {
        const std::string_view line = withoutMarker(marked);
        std::string_view rest = line;
        const std::string_view run = takeSymbols(rest);
        if (trimmed(rest).empty() || run.data() == line.data())
            continue;
        const std::string_view head = trimmed(line.substr(0, run.data() - line.data()));
        SeparatorUse& use = uses[run];
        ++use.lines;
        use.afterRemarkMark += withoutRemark(line).size() <= head.size() ? 1 : 0;
        // What has a colon is a spelling dictionary's field, such as "po:noun".
        use.beforePhrase +=
            trimmed(rest).find(' ') != std::string_view::npos && rest.find(':') == std::string_view::npos ? 1 : 0;
        if (isWordLike(head))
            use.words.insert(head);
    }
    for (const auto& [run, use] : uses) {
        const bool beforePhrases = 2 * use.beforePhrase > use.lines;
        // A lone slash before a single word parts spellings, or a stem from its affixes.
        if (5 * use.lines < 4 * lines.size() || use.words.size() < 2 || 10 * use.words.size() < lines.size() ||
            (run == "/" && !beforePhrases))
            continue;
        const bool delimits = run.find_first_of("\t,;|") != std::string_view::npos;
        return SharedSeparator{run, !delimits && 2 * use.afterRemarkMark < use.lines, beforePhrases};
    }
    return std::nullopt;
}

/// What parts the cards of a text that has them all on one line, as in "anvil::a block;;ember::a coal".
std::optional<std::string_view> cardSeparator(std::string_view line)
{
    const std::string_view inCard = takeSymbols(line);
    // The separator between cards is the run of symbols that comes last before each new entry.
    std::map<std::string_view, std::size_t> beforeEntry;
    std::size_t gaps = 0;
    for (std::string_view previous = inCard, run; !(run = takeSymbols(line)).empty(); previous = run) {
        if (run == inCard) {
            ++gaps;
            ++beforeEntry[previous];
        }
    }
    for (const auto& [run, count] : beforeEntry) {
        if (run != inCard && count >= 2 && 5 * count >= 4 * gaps)
            return run;
    }
    return std::nullopt;
}

/// The text with `character` in place of each `separator`, and a space wherever it had that character.
std::string withSeparatorAs(char character, std::string_view text, std::string_view separator)
{
    std::string replaced;
    replaced.reserve(text.size());
    while (!text.empty()) {
        const bool found = text.starts_with(separator);
        replaced += found ? character : text.front() == character ? ' ' : text.front();
        text.remove_prefix(found ? separator.size() : 1);
    }
    return replaced;
}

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

/// Reads a text whose separator is known.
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
