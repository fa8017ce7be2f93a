#include "wordlists/formats/text.h"

#include <QRegularExpression>

#include <charconv>
#include <map>
#include <set>

namespace wordring::lists {
namespace {

/// A run of punctuation that separates an entry from its definition on nearly every line, such as " - " or "@@".
struct SharedSeparator {
    std::string_view text;
    /// It is neither a table's delimiter nor one of the usual marks of a remark.
    bool unusual = false;
    /// Whether it is usually followed by more than one word.
    bool beforePhrases = false;
};

/// Returns the length in bytes of the text's first character if that can be part of a separator, and otherwise 0.
std::size_t symbolLength(std::string_view text)
{
    if (text.empty())
        return 0;
    // In UTF-8, arrows, dashes and shapes start with E2, and § and ¦ with C2.
    if (text.front() == '\xe2' || text.front() == '\xc2')
        return std::min<std::size_t>(text.front() == '\xe2' ? 3 : 2, text.size());
    return std::string_view("\t!#$%&*+,-/:;<=>@\\^_|~").find(text.front()) == std::string_view::npos ? 0 : 1;
}

/// Returns the next run of symbols, and removes it and everything before it from `rest`. The result is empty if there
/// is none.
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

std::optional<SharedSeparator> sharedSeparator(const Row& lines, const Grammar& grammar)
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
        // Text with a colon doesn't count as a phrase, because it may be a spelling dictionary's field, such as
        // "po:noun".
        use.beforePhrase +=
            trimmed(rest).find(' ') != std::string_view::npos && rest.find(':') == std::string_view::npos ? 1 : 0;
        if (grammar.isEntry(grammar.head(head)))
            use.words.insert(head);
    }
    for (const auto& [run, use] : uses) {
        const bool beforePhrases = 2 * use.beforePhrase > use.lines;
        // A lone slash before a single word separates two spellings, or a stem from its affixes, so it starts no
        // definition.
        if (5 * use.lines < 4 * lines.size() || use.words.size() < 2 || 10 * use.words.size() < lines.size() ||
            (run == "/" && !beforePhrases))
            continue;
        const bool delimits = run.find_first_of("\t,;|") != std::string_view::npos;
        return SharedSeparator{run, !delimits && 2 * use.afterRemarkMark < use.lines, beforePhrases};
    }
    return std::nullopt;
}

/// Finds the separator between flash cards that are all on one line, such as ";;" in "anvil::a block;;ember::a coal".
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

/// Replaces each `separator` with `character`. Wherever the text already had that character, it gets a space.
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

/// Returns the inside of a flat list in program source, such as `words = ['anvil', 'cafe'];`.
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

/// Whether the text is prose. Its lines often start with function words such as "the", while a glossary's don't.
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

/// Whether `mark` is punctuation rather than a column delimiter, like the comma in "anvil - heavy, iron".
bool isPunctuation(char mark, const Row& lines, const Grammar& grammar)
{
    return lines.size() > 1 && most(lines, [&](std::string_view line) {
               line = withoutMarker(line);
               const std::size_t at = line.find(mark);
               // The same goes for "reden, sprechen - to talk".
               if ((at == line.npos || line.substr(at + 1).starts_with(' ')) &&
                   (line.find(" - ") != line.npos || line.find(" – ") != line.npos || line.find(" = ") != line.npos))
                   return true;
               return at != std::string_view::npos && line.substr(at + 1).starts_with(' ') && !line.starts_with('"') &&
                      std::ranges::count(grammar.head(trimmed(line.substr(0, at))), ' ') >
                          (grammar.takesPhrases() ? 1 : 0) &&
                      isWordLike(entryIn(firstToken(line))) &&
                      !std::ranges::any_of(line.substr(0, at), [](char each) { return each >= '0' && each <= '9'; });
           });
}

/// The settings at the top of an Anki export, from lines such as "#separator:tab" and "#deck column:2".
struct CardHeader {
    std::string_view delimiter;
    /// The columns that hold a note's type, deck, tags and id, and so none of its fields.
    std::set<std::size_t> otherColumns;
    std::optional<std::size_t> typeColumn;
    /// The text below the header.
    std::string_view notes;
};

CardHeader cardHeaderOf(std::string_view text)
{
    static const std::map<std::string, std::string_view> named{
        {"tab", "\t"}, {"comma", ","}, {"semicolon", ";"}, {"pipe", "|"}, {"colon", ":"}};
    CardHeader header;
    while (text.starts_with('#') && header.otherColumns.size() < sampleColumns) {
        const std::string_view line = takeLine(text);
        const std::string_view key = line.substr(0, line.find(':'));
        const std::string_view value = trimmed(line.substr(std::min(key.size() + 1, line.size())), " ");
        std::size_t number = 0;
        std::from_chars(value.data(), value.data() + value.size(), number);
        if (key == "#separator" && (value.size() == 1 || named.contains(lowerAscii(value))))
            header.delimiter = value.size() == 1 ? value : named.at(lowerAscii(value));
        if (key.ends_with(" column") && number > 0)
            header.otherColumns.insert(number - 1);
        if (key == "#notetype column" && number > 0)
            header.typeColumn = number - 1;
    }
    header.notes = text;
    return header;
}

/// Turns a cloze card such as "I ate an {{c1::apple}}" into two cells: the hidden words, and the sentence. The result
/// is empty for any other cell.
std::string clozeCells(std::string_view cell, std::string_view delimiter)
{
    static const QRegularExpression gap(R"(\{\{c\d+::([^:{}]*)[^{}]*\}\})");
    QString sentence = cell.find("{{c") == std::string_view::npos ? QString() : textOf(unwrapped(cell)).remove('"');
    QStringList words;
    for (const QRegularExpressionMatch& match : gap.globalMatch(sentence))
        words += match.captured(1);
    const QString cells = '"' + words.join(", ") + '"' + textOf(delimiter) + '"' + sentence.replace(gap, "\\1") + '"';
    return words.isEmpty() ? std::string() : cells.toStdString();
}

/// Reads the notes that Anki exports. Each type of note has its fields in an order of its own, so each is a table.
bool readFlashCards(std::string_view text, const ReadChoices& choices, Collector& collector)
{
    constexpr std::size_t maxNoteTypes = 100;
    const CardHeader header = cardHeaderOf(text);
    if (header.delimiter.empty() || choices.separator.value_or(std::string(header.delimiter)) != header.delimiter)
        return false;
    std::map<std::string_view, std::string> tables;
    const Table notes{header.notes, header.delimiter};
    for (RowCursor cursor(notes); collector.proceed(0, 1) && cursor.nextRow();) {
        std::string_view type;
        std::string fields;
        std::size_t column = 0;
        for (auto cell = cursor.nextCell(); cell; cell = cursor.nextCell(), ++column) {
            if (column == header.typeColumn && (tables.size() < maxNoteTypes || tables.contains(*cell)))
                type = *cell;
            if (const std::string cloze = clozeCells(*cell, header.delimiter); !header.otherColumns.contains(column))
                fields.append(cloze.empty() ? *cell : cloze).append(header.delimiter);
        }
        tables[type].append(fields).push_back('\n');
    }
    for (const auto& [type, table] : tables)
        readTable({table, header.delimiter, Known::Cards, choices.column}, collector);
    return true;
}

/// Reads each table of a Markdown page by its own header, unless most of the page is something else.
bool readMarkdownTables(std::string_view text, const ReadChoices& choices, Collector& collector)
{
    const auto isRow = [](std::string_view line) { return line.find('|') != std::string_view::npos; };
    const auto startsTable = [&](std::string_view rest) {
        const bool hasHeader = isRow(takeLine(rest));
        const std::string_view rule = takeLine(rest);
        return hasHeader && isRow(rule) && isFiller(rule) && rule.find('-') != std::string_view::npos;
    };
    const Row lines = sampleLines(text);
    const auto first = std::ranges::find_if(lines, isRow);
    if (choices.separator.value_or("|") != "|" || 4 * std::ranges::count_if(lines, isRow) < std::ssize(lines) ||
        first == lines.end() || !startsTable(text.substr(first->data() - text.data())))
        return false;
    for (std::string_view rest = text; !rest.empty() && collector.proceed(text.size() - rest.size(), text.size());) {
        const char* const start = rest.data();
        const bool isTable = startsTable(rest);
        takeLine(rest);
        for (std::string_view ahead = rest; isTable && isRow(takeLine(ahead));)
            rest = ahead;
        const std::string_view block(start, rest.data());
        if (!(isTable && readTable({block, "|", Known::Header, choices.column}, collector)) &&
            !isFiller(trimmed(block, "\n")))
            collector.skip(SkipReason::Comment, block);
    }
    return true;
}

/// Whether every other line is a word of the language, and the lines between are its translations or definitions.
bool alternates(const Row& lines, const Grammar& grammar)
{
    std::array<std::size_t, 2> known{};
    std::size_t phrases = 0;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const std::string_view head = grammar.head(entryIn(lines[index]));
        known.at(index % 2) += isWordLike(head) && grammar.knows(head) ? 1 : 0;
        phrases += index % 2 == 1 && isFunctionWord(firstToken(lines[index])) ? 1 : 0;
    }
    const auto [fewer, more] = std::ranges::minmax(known);
    // A few pairs are enough if each second line starts like "the dog" or "to run".
    const std::size_t lead = 2 * phrases == lines.size() && known[1] == 0 ? 2 : 4;
    return more >= fewer + lead && 10 * more >= 7 * (lines.size() / 2) && 2 * fewer <= more;
}

/// Whether a list's only line is an entry with its clue, as in "orbit: a path", and no label before several words.
bool isOneGloss(std::string_view line, const Grammar& grammar)
{
    static const QRegularExpression gloss(R"(^([^;|:=\t]+?)( [-–—=] |: |\t)((?:(?! [-–—] )[^:=\t])+)$)");
    static const QRegularExpression prose(R"(\b(an?|the|of|to|that|with) \p{L})");
    const QRegularExpressionMatch parts = gloss.match(textOf(withoutMarker(line)));
    const std::string entry = parts.captured(1).toStdString();
    const QString clue = parts.captured(3);
    const bool isPlain = parts.captured(2) != "\t" && !clue.contains(',') && !clue.contains(';') &&
                         (clue.count(' ') < 2 || letterCaseOf(entry) == LetterCase::Lower);
    return grammar.isEntry(grammar.head(entry)) && !isTerm(entry, "words") && (isPlain || clue.contains(prose));
}

/// Reads a text whose separator is known. A line end as the separator puts each clue on the line below its word.
void readSeparated(std::string_view text, std::string_view separator, std::optional<WordColumn> column,
                   Collector& collector)
{
    if (separator.empty())
        return readOneEntryALine(text, collector);
    if (separator == "\n") {
        std::string pairs;
        for (std::size_t count = 0; !text.empty();) {
            if (const std::string_view line = takeLine(text); !isFiller(line) && !isComment(line))
                pairs += withSeparatorAs('\t', line, "\n") + (++count % 2 == 1 ? '\t' : '\n');
        }
        readTable({pairs, "\t", Known::Cards, column}, collector);
    } else if (separator.size() > 1) {
        readTable({withSeparatorAs('\t', text, separator), "\t", Known::Table, column}, collector);
    } else {
        const Table table{text, separator == " " ? " \t" : separator};
        const bool runs = !column && !table.isSpaced() && hasRunsOfWords(table, collector.grammar());
        readTable({text, table.delimiters, Known::Table, runs ? WordColumn{.everyColumn = true} : column}, collector);
    }
    collector.layout().separator = separator;
}

/// Reads the text as a table with one of the usual delimiters. If none fits, it collects nothing and returns false.
bool readUsualTable(std::string_view text, const Row& lines, Collector& collector)
{
    if (lines.size() == 1 && readTable({text, ",;\t|"}, collector))
        return true;
    // A bar may mark a verb's prefix instead, as in "an|rufen".
    const bool marksPrefixes = most(lines, [&](std::string_view line) {
        const std::string_view before = line.substr(0, line.find('|'));
        return isTerm(before.substr(before.rfind(' ') + 1), "prefixes", collector.grammar().language().code);
    });
    if (readTable({text, "\t"}, collector) || (!marksPrefixes && readTable({text, "|"}, collector)))
        return true;
    // Runs of words may come in groups, between bars.
    return std::ranges::any_of(std::array<std::string_view, 2>{";|", ",|"}, [&](std::string_view marks) {
        if (hasRunsOfWords({text, marks.substr(0, 1)}, collector.grammar()))
            return readTable({text, marks, Known::Table, WordColumn{.everyColumn = true}}, collector);
        return !isPunctuation(marks.front(), lines, collector.grammar()) &&
               readTable({text, marks.substr(0, 1)}, collector);
    });
}

Outcome<void> readLines(std::string_view text, Collector& collector)
{
    const Row lines = sampleLines(text);
    if (lines.size() == 1 && isOneGloss(lines.front(), collector.grammar())) {
        readOneEntryALine(text, collector);
        return {};
    }
    const std::optional<SharedSeparator> shared = sharedSeparator(lines, collector.grammar());
    if (!(shared && shared->unusual) &&
        (readSpellingDictionary(text, lines, collector) || readUsualTable(text, lines, collector)))
        return {};
    const bool oneALine = hasOneEntryALine(lines, collector.grammar());
    if (shared && (shared->unusual || !oneALine)) {
        collector.guess(ListText::tr("“%1” was read as the mark between each word and its clue.")
                            .arg(shared->text == "\t" ? QStringLiteral("⇥") : excerpt(shared->text)));
        readSeparated(text, shared->text, WordColumn{}, collector);
    } else if (alternates(lines, collector.grammar())) {
        collector.guess(ListText::tr("The lines were read in pairs, each a word and its clue."));
        readSeparated(text, "\n", {}, collector);
    } else if (!oneALine && isRunningText(lines)) {
        collector.layout().separator = "";
        return Problem{ListText::tr("This looks like running text, not a list. Put one word on each line.")};
    } else if (oneALine || !readTable({text, " \t"}, collector)) {
        readOneEntryALine(text, collector);
    }
    return {};
}

Outcome<void> readText(std::string_view text, const ReadChoices& choices, Collector& collector)
{
    text = skipTitles(text, collector);
    const Row lines = sampleLines(text);
    const auto betweenCards = lines.size() == 1 ? cardSeparator(lines.front()) : std::nullopt;
    const std::string cards = betweenCards ? withSeparatorAs('\n', text, *betweenCards) : std::string();
    // The split into cards is kept only if it leaves a word and its definition on each line.
    if (const auto inCard = sharedSeparator(sampleLines(cards), collector.grammar()); inCard && inCard->beforePhrases)
        text = cards;
    if (!choices.separator)
        return readLines(text, collector);
    readSeparated(text, *choices.separator, choices.column, collector);
    return {};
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

Outcome<void> readAnyForm(std::string_view text, const ReadChoices& choices, Collector& collector)
{
    if (readFlashCards(text, choices, collector) || readMarkdownTables(text, choices, collector))
        return {};
    const bool isJson = looksLikeJson(text);
    const Outcome<void> json = isJson ? readJson(text, choices, collector) : Outcome<void>();
    const auto inside = isJson && json ? std::nullopt : insideBrackets(text);
    if (inside)
        collector.guess(
            ListText::tr("The file isn't valid JSON, so the text between its brackets was read as a list."));
    return isJson && !inside ? json : readText(inside.value_or(text), choices, collector);
}

} // namespace wordring::lists
