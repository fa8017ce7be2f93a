#include "wordlists/formats/text.h"

#include <map>
#include <set>

namespace wordring::lists {
namespace {

/// A run of punctuation that separates an entry from its definition on nearly every line, such as " - " or "@@".
struct SharedSeparator {
    std::string_view text;
    std::size_t lines = 0;
    std::size_t afterRemarkMark = 0;
    std::size_t beforePhrase = 0;
    std::set<std::string_view> words;

    /// It is neither a table's delimiter nor one of the usual marks of a remark.
    bool isUnusual() const { return !hasAny(text, "\t,;|") && 2 * afterRemarkMark < lines; }
    bool precedesPhrases() const { return 2 * beforePhrase > lines; }
};

/// Returns the next run of symbols, if there is one, and removes it and everything before it from `rest`.
std::string_view takeSymbols(std::string_view& rest)
{
    // In UTF-8, arrows, dashes and shapes start with E2, and § and ¦ with C2. A lone hyphen or underscore joins the
    // parts of a word.
    static const Pattern symbols(R"( - |(?![-_](?!(?1)))([-\t!#$%&*+,/:;<=>@\\^_|~]|\xe2..|\xc2.)++)");
    const std::string_view run = symbols.in(rest);
    rest = run.empty() ? run : textAfter(run, rest);
    return run;
}

std::optional<SharedSeparator> sharedSeparator(const Row& lines, const Grammar& grammar)
{
    std::map<std::string_view, SharedSeparator> uses;
    for (const std::string_view marked : lines) {
        const std::string_view line = withoutMarker(marked);
        std::string_view rest = line;
        const std::string_view run = takeSymbols(rest);
        if (trimmed(rest).empty() || run.data() == line.data() || grammar.withoutNotes(entryIn(line)) != entryIn(line))
            continue;
        const std::string_view head = trimmed(line.substr(0, run.data() - line.data()));
        SharedSeparator& use = uses[run];
        use.text = run;
        ++use.lines;
        use.afterRemarkMark += withoutRemark(line).size() <= head.size() ? 1 : 0;
        // Text with a colon is no phrase, because it may be a spelling dictionary's field, such as "po:noun".
        use.beforePhrase += hasAny(trimmed(rest), " ") && !hasAny(rest, ":") ? 1 : 0;
        if (grammar.isEntry(grammar.head(head)))
            use.words.insert(head);
    }
    for (const auto& [run, use] : uses) {
        // A lone slash before a single word parts two spellings, or a stem from its affixes, and starts no definition.
        if (5 * use.lines >= 4 * lines.size() && use.words.size() > 1 && 10 * use.words.size() >= lines.size() &&
            (run != "/" || use.precedesPhrases()))
            return use;
    }
    return std::nullopt;
}

/// Replaces each `separator` with `character`. Wherever the text already had that character, it gets a space.
QByteArray withSeparatorAs(char character, std::string_view text, std::string_view separator)
{
    QByteArray replaced(text.data(), std::ssize(text));
    return replaced.replace(separator, QByteArrayView("\0", 1)).replace(character, ' ').replace('\0', character);
}

/// Gives a line to each of the flash cards that are all on one, as in "anvil::a block;;ember::a coal". Empty otherwise.
QByteArray cardsInLine(std::string_view text, const Grammar& grammar)
{
    const Row lines = sampleLines(text);
    std::string_view line = lines.size() == 1 ? lines.front() : "";
    const std::string_view inCard = takeSymbols(line);
    // The separator between cards is the run of symbols that comes last before each new entry.
    Row before;
    for (std::string_view previous = inCard, run; !(run = takeSymbols(line)).empty(); previous = run) {
        if (run == inCard)
            before.push_back(previous);
    }
    const auto between = std::ranges::find_if(before, [&](std::string_view run) {
        return run != inCard && before.size() > 1 && 5 * std::ranges::count(before, run) >= 4 * std::ssize(before);
    });
    const QByteArray cards = between == before.end() ? QByteArray() : withSeparatorAs('\n', text, *between);
    // The split is kept only if it leaves a word and its definition on each line.
    const auto shared = sharedSeparator(sampleLines(viewOf(cards)), grammar);
    return shared && shared->precedesPhrases() ? cards : QByteArray();
}

/// Returns the inside of a flat list in program source, such as `words = ['anvil', 'cafe'];`.
std::optional<std::string_view> insideBrackets(std::string_view text)
{
    static const Pattern opening(R"(^(?:.{0,200}=|export default)?[ \t]*[[{(])");
    text = trimmed(text, " \t\n;");
    const std::string_view start = opening.in(text);
    if (start.empty() || text.back() != "]})"[std::string_view("[{(").find(start.back())])
        return std::nullopt;
    const std::string_view inside = text.substr(start.size(), text.size() - start.size() - 1);
    return hasAny(inside, text.back() == ')' ? "()" : "[]{}") ? std::nullopt : std::optional(inside);
}

/// Whether the text is prose. Its lines often start with function words such as "the", while a glossary's don't.
bool isRunningText(const Row& lines)
{
    const auto littleStarts = std::ranges::count_if(lines, [](std::string_view line) {
        return isTerm(firstToken(line), "little") && std::ranges::count(line, ' ') >= 3;
    });
    Row starts;
    std::ranges::transform(lines, std::back_inserter(starts), firstToken);
    return littleStarts >= 3 && 8 * littleStarts >= std::ssize(lines) && !isAlphabetical(starts) &&
           std::ranges::any_of(starts, [&](std::string_view start) { return std::ranges::count(starts, start) > 1; });
}

/// Whether `mark` is punctuation rather than a column delimiter, like the comma in "anvil - heavy, iron".
bool isPunctuation(char mark, const Row& lines, const Grammar& grammar)
{
    // The same goes for "reden, sprechen - to talk" and "rojo, -a".
    static const Pattern grammarMark(R"( - | – | = |, -\S{1,4}$)");
    const auto punctuates = [&](std::string_view line) {
        line = withoutMarker(line);
        const std::string_view before = line.substr(0, line.find(mark));
        if (before != line && !line.substr(before.size() + 1).starts_with(' '))
            return false;
        return grammarMark.matches(line) ||
               (before != line && !line.starts_with('"') && !hasAny(before, "0123456789") &&
                std::ranges::count(grammar.head(trimmed(before)), ' ') > (grammar.takesPhrases() ? 1 : 0) &&
                isWordLike(entryIn(firstToken(line))));
    };
    return lines.size() > 1 && most(lines, punctuates);
}

/// Turns a cloze card such as "I ate an {{c1::apple}}" into two cells: the hidden words, and the sentence.
std::string withoutCloze(std::string_view cell, std::string_view delimiter)
{
    static const QRegularExpression gap(R"(\{\{c\d+::([^:{}]*)[^{}]*\}\})");
    QString sentence = cell.find("{{c") == nowhere ? QString() : textOf(unwrapped(cell)).remove('"');
    QStringList words;
    for (const QRegularExpressionMatch& match : gap.globalMatch(sentence))
        words += match.captured(1);
    const QString cells = '"' + words.join(", ") + '"' + textOf(delimiter) + '"' + sentence.replace(gap, "\\1") + '"';
    return words.isEmpty() ? std::string(cell) : cells.toStdString();
}

/// Reads the notes that Anki exports. Each type of note has its fields in an order of its own, so each is a table.
bool readFlashCards(std::string_view text, const ReadChoices& choices, Collector& collector)
{
    constexpr std::size_t maxNoteTypes = 100;
    static const std::map<std::string, std::string> named{
        {"tab", "\t"}, {"comma", ","}, {"semicolon", ";"}, {"pipe", "|"}, {"colon", ":"}};
    const std::string setting = textOf(settingIn(text, "separator")).toLower().toStdString();
    const std::string delimiter = named.contains(setting) ? named.at(setting) : setting;
    if (delimiter.size() != 1 || choices.separator.value_or(delimiter) != delimiter)
        return false;
    // Lines such as "#deck column:2" name the columns that hold none of a note's fields.
    std::vector<std::size_t> others;
    for (const std::string name : {"notetype", "deck", "tags", "guid"})
        others.push_back(textOf(settingIn(text, name + " column")).toULongLong() - 1);
    while (text.starts_with('#'))
        takeLine(text);
    std::map<std::string_view, std::string> tables;
    const Table notes{text, delimiter};
    for (RowCursor cursor(notes); collector.proceed(0, 1) && cursor.nextRow();) {
        const Row cells = cursor.cells(sampleColumns);
        const std::string_view type = others.front() < cells.size() ? cells[others.front()] : "";
        std::string& table = tables[tables.size() < maxNoteTypes || tables.contains(type) ? type : ""];
        for (std::size_t column = 0; column < cells.size(); ++column) {
            if (std::ranges::count(others, column) == 0)
                table.append(withoutCloze(cells[column], delimiter)).append(delimiter);
        }
        table += '\n';
    }
    for (const auto& [type, table] : tables)
        readTable({table, delimiter, Known::Cards, choices.column}, collector);
    return true;
}

/// Reads each table of a Markdown page by its own header, unless most of the page is something else.
bool readMarkdownTables(std::string_view text, const ReadChoices& choices, Collector& collector)
{
    const auto isRow = [](std::string_view line) { return hasAny(line, "|"); };
    const auto startsTable = [&](std::string_view rest) {
        const bool hasHeader = isRow(takeLine(rest));
        const std::string_view rule = takeLine(rest);
        return hasHeader && isRow(rule) && isFiller(rule) && hasAny(rule, "-");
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
        const std::string head = grammar.head(entryIn(lines[index]));
        known.at(index % 2) += isWordLike(head) && grammar.knows(head) ? 1 : 0;
        phrases += index % 2 == 1 && isTerm(firstToken(lines[index]), "little") ? 1 : 0;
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
        QByteArray pairs;
        for (std::size_t count = 0; !text.empty();) {
            if (const std::string_view line = takeLine(text); !isFiller(line) && !isComment(line))
                pairs += withSeparatorAs('\t', line, "\n") + (++count % 2 == 1 ? '\t' : '\n');
        }
        readTable({viewOf(pairs), "\t", Known::Cards, column}, collector);
    } else if (separator.size() > 1) {
        readTable({viewOf(withSeparatorAs('\t', text, separator)), "\t", Known::Table, column}, collector);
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
        return isTerm(lastToken(line.substr(0, line.find('|'))), "prefixes", collector.grammar().language().code);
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

void readLines(std::string_view text, Collector& collector)
{
    const Row lines = sampleLines(text);
    if (lines.size() == 1 && isOneGloss(lines.front(), collector.grammar()))
        return readOneEntryALine(text, collector);
    const std::optional<SharedSeparator> shared = sharedSeparator(lines, collector.grammar());
    if (readLabelledRuns(text, lines, collector) ||
        (!(shared && shared->isUnusual()) &&
         (readSpellingDictionary(text, lines, collector) || readUsualTable(text, lines, collector))))
        return;
    const bool oneALine = hasOneEntryALine(lines, collector.grammar());
    if (shared && (shared->isUnusual() || !oneALine)) {
        collector.guess(ListText::tr("“%1” was read as the mark between each word and its clue.")
                            .arg(shared->text == "\t" ? QStringLiteral("⇥") : excerpt(shared->text)));
        readSeparated(text, shared->text, WordColumn{}, collector);
    } else if (alternates(lines, collector.grammar())) {
        collector.guess(ListText::tr("The lines were read in pairs, each a word and its clue."));
        readSeparated(text, "\n", {}, collector);
    } else if (!oneALine && isRunningText(lines)) {
        collector.layout().separator = "";
        collector.stop(ListText::tr("This looks like running text, not a list. Put one word on each line."));
    } else if (oneALine || !readTable({text, " \t"}, collector)) {
        readOneEntryALine(text, collector);
    }
}

void readText(std::string_view text, const ReadChoices& choices, Collector& collector)
{
    text = skipTitles(text, collector);
    const QByteArray cards = cardsInLine(text, collector.grammar());
    text = cards.isEmpty() ? text : viewOf(cards);
    if (!choices.separator)
        return readLines(text, collector);
    readSeparated(text, *choices.separator, choices.column, collector);
}

} // namespace

std::string_view settingIn(std::string_view text, const std::string& key)
{
    return trimmed(Pattern(("^(?:#.*\n+)*?#" + key + ":(.*)").c_str()).in(text, 1), " ");
}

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

void readAnyForm(std::string_view text, const ReadChoices& choices, Collector& collector)
{
    if (readFlashCards(text, choices, collector) || readMarkdownTables(text, choices, collector))
        return;
    const bool isJson = looksLikeJson(text);
    const Outcome<void> json = isJson ? readJson(text, choices, collector) : Outcome<void>();
    if (const auto inside = isJson && json ? std::nullopt : insideBrackets(text)) {
        collector.guess(
            ListText::tr("The file isn't valid JSON, so the text between its brackets was read as a list."));
        readText(*inside, choices, collector);
    } else if (!isJson) {
        readText(text, choices, collector);
    } else if (!json) {
        collector.stop(json.error().message);
    }
}

} // namespace wordring::lists
