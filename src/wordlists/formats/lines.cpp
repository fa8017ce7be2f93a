#include "wordlists/formats/text.h"

#include "system/letters.h"

namespace wordring::lists {
namespace {

/// What most lines of a list with one entry a line have in common.
class LineStyle {
public:
    LineStyle(const Row& lines, const Grammar& grammar) : m_grammar(grammar)
    {
        m_looseMarkers = most(lines, [&](auto line) { return unmarked(line, true) != withoutMarker(line); });
        m_markers = most(lines, [&](std::string_view line) { return unmarked(line) != line; });
        const auto hasCount = [](std::string_view entry) { return withoutTrailingNumbers(entry) != entry; };
        // One line of words may well end in a number.
        m_counts = lines.size() > 1 && most(lines, [&](auto line) { return hasCount(entryIn(unmarked(line))); });
        m_fullStops = most(lines, [](std::string_view line) { return line.ends_with('.'); });
        // Where the other lines are all in capitals, a few such entries are enough.
        const auto headwords = std::ranges::count_if(lines, isCapitalsThenText);
        m_capitalHeadwords =
            headwords > std::ssize(lines) / 10 + 1 || (headwords > 2 && usualCase(lines) == LetterCase::Upper);
        m_remarks = most(lines, [&](std::string_view line) { return hasRemark(line); });
        // In "cup / mug" the slash separates two words. If most lines have that shape, it may start a definition.
        Row slashed = lines;
        std::erase_if(slashed, [](std::string_view line) { return line.find(" / ") == nowhere; });
        m_alternatives = most(slashed, [&](std::string_view line) {
            const std::string_view entry = entryIn(unmarked(line));
            const std::string_view all = withAlternatives(entry, line);
            const std::string_view last = lastToken(all);
            return grammar.knows(last) &&
                   (2 * slashed.size() <= lines.size() || !line.ends_with(all) || last.starts_with(entry.substr(0, 2)));
        });
        Row entries;
        std::ranges::transform(lines, std::back_inserter(entries), [this](auto line) { return entryOf(line); });
        m_case = usualCase(entries);
    }

    std::string_view entryOf(std::string_view line) const
    {
        if (isWordLike(line) && std::ranges::all_of(line, [](unsigned char byte) { return byte < 0x80; }))
            return line;
        if (m_fullStops && line.ends_with('.'))
            line.remove_suffix(1);
        const std::string_view entry = entryIn(unmarked(line));
        if ((m_capitalHeadwords && isCapitalsThenText(entry)) || isSpelledTwice(entry))
            return firstToken(entry);
        return m_counts         ? unwrapped(withoutTrailingNumbers(entry))
               : m_alternatives ? withAlternatives(entry, line)
                                : entry;
    }

    bool hasRemark(std::string_view line) const
    {
        const std::string_view text = unwrapped(unmarked(line));
        return withoutRemark(text) != text || (m_capitalHeadwords && isCapitalsThenText(text));
    }

    /// Whether the line is a heading. A heading differs from the entries in letter case, and either lacks their markers
    /// or has more text than they do.
    bool isHeading(std::string_view line, bool atTop) const
    {
        if (line.starts_with('[') && line.ends_with(']') && entryOf(line) == line)
            return true;
        const LetterCase letterCase = letterCaseOf(line);
        if (letterCase == LetterCase::Lower || letterCase == LetterCase::None || (letterCase == m_case && !atTop))
            return line.ends_with(':') && !m_remarks;
        if (m_markers || unmarked(line) != line)
            return unmarked(line) == line;
        // "The Sea" above lower-case words is a title, while "Der Hund" among similar lines is an entry.
        if (hasAny(letterCase == m_case ? m_grammar.head(entryOf(line)) : entryOf(line), " "))
            return atTop || (m_grammar.takesPhrases() && isTerm(lastToken(line), "words"));
        if (m_counts)
            return letterCase != m_case && (entryOf(line) == line || entryOf(line) == "Total");
        return letterCase != m_case && !m_remarks && hasAny(line, ":");
    }

private:
    static bool isCapitalsThenText(std::string_view text)
    {
        const std::string_view head = firstToken(text);
        return head.size() > 1 && isWordLike(head) && letterCaseOf(head) == LetterCase::Upper &&
               std::ranges::any_of(text.substr(head.size()), isLetter);
    }

    /// Whether the text is one word in two spellings, as in "CAFE café".
    static bool isSpelledTwice(std::string_view text)
    {
        const std::string_view head = firstToken(text);
        const std::string_view rest = trimmed(text.substr(head.size()));
        return rest.size() > head.size() && rest.size() <= 2 * head.size() && isWordLike(rest) &&
               foldLetters(textOf(head)) == foldLetters(textOf(rest));
    }

    /// A less certain marker, as in "12 anvil", "-anvil" or "b. anvil", counts only if most lines have one.
    std::string_view unmarked(std::string_view line, bool loosely = false) const
    {
        static const Pattern loose(R"(^(?:([-*+])(?=[A-Za-z\x80-\xff])(?!.*\1)|\(*(?:\S|[ivxlIVXL]*)[.)][ \t]+|)"
                                   R"((?:(?=\S*\d)[\d.+(-][\d.,'%+eE/:()-]*[ \t]+)+))");
        line = withoutMarker(line);
        return line.substr(loosely || m_looseMarkers ? loose.in(line).size() : 0);
    }

    const Grammar& m_grammar;
    bool m_alternatives = false;
    bool m_looseMarkers = false;
    bool m_markers = false;
    bool m_counts = false;
    bool m_fullStops = false;
    bool m_capitalHeadwords = false;
    bool m_remarks = false;
    LetterCase m_case = LetterCase::None;
};

/// Calls `read` with each line that is neither filler nor a comment.
template <typename Read>
void forEachLine(std::string_view text, Collector& collector, Read read)
{
    for (std::string_view rest = text; !rest.empty() && collector.proceed(text.size() - rest.size(), text.size());) {
        const std::string_view line = takeLine(rest);
        if (isComment(line))
            collector.skip(SkipReason::Comment, line);
        else if (!isFiller(line))
            read(trimmed(line));
    }
}

bool hasAffixFlags(std::string_view line, const Grammar& grammar)
{
    const std::string_view token = firstToken(line);
    const std::size_t slash = token.find('/');
    return slash != nowhere && slash > 0 && token.find_first_of(":<,") > slash && !isNumber(token) &&
           withoutRemark(line).size() > slash && !isTerm(token.substr(0, slash), "articles") &&
           std::ranges::count_if(grammar.wordsIn(entryIn(token), {}), isWordLike, &Entry::word) < 2 &&
           !grammar.knows(std::string(token).erase(slash, 1));
}

/// Returns the length of the text above a line of dashes or equals signs, if that text is a title, a licence or a block
/// of settings.
std::size_t preambleLength(std::string_view text)
{
    constexpr int maxPreambleLines = 200;
    const auto isSingleWord = [](auto line) { return isWordLike(entryIn(line)) && withoutRemark(line) == line; };
    std::string_view rest = text;
    for (int count = 0; count < maxPreambleLines && !rest.empty(); ++count) {
        if (const auto rule = trimmed(takeLine(rest)); rule.size() < 3 || !trimmed(rule, "-=").empty())
            continue;
        const Row above = sampleLines(text.substr(0, text.size() - rest.size()));
        if (above.empty())
            continue;
        const Row below = sampleLines(rest);
        const bool underlined = above.size() == 1 && letterCaseOf(above.front()) != LetterCase::Lower;
        const bool unlike = !most(above, isSingleWord) && most(below, isSingleWord);
        const bool settings = text.starts_with("---") && hasAny(above.front(), ":");
        return !below.empty() && (underlined || unlike || settings) ? text.size() - rest.size() : 0;
    }
    return 0;
}

/// Whether the first of `lines` is a title. `rest` is the text after it.
bool isTitle(const Row& lines, std::string_view rest)
{
    const std::string_view line = unwrapped(lines.front());
    const auto body = std::span(lines).subspan(1);
    if (line.starts_with("sep="))
        return true;
    if (line.ends_with(':'))
        return !most(body, [](std::string_view other) { return other.ends_with(':'); });

    Row entries;
    std::ranges::transform(lines, std::back_inserter(entries), entryIn);
    const LetterCase letterCase = letterCaseOf(line);
    const bool unlike = letterCase != usualCase(body);
    if (isTerm(line, "words") || isTerm(line, "names"))
        return unlike || !isAlphabetical(entries);
    if (letterCase == LetterCase::Lower || letterCase == LetterCase::None || withoutMarker(line) != line)
        return false;
    // A row with as many delimiters as the next one may be a header, which readTable() decides.
    if (std::ranges::any_of(std::string_view("\t,;|"), [&](char delimiter) {
            const auto count = std::ranges::count(line, delimiter);
            return count > 0 && count == std::ranges::count(unwrapped(body.front()), delimiter);
        }))
        return false;
    const bool phrase = hasAny(line, " ") && !hasAny(line, "\t,;|");
    const bool saysList = Pattern("(?i)word|list|vocab|dictionary|glossary|spelling|copyright").matches(line);
    // A blank line sets it off, if the lines further down have none between them.
    static const Pattern filler(R"((?:^|\n)(?:[ \t,;|"=*_~:+-]*+(?:\n|$)|[ \t]*(?:```|~~~)))");
    if (isFiller(takeLine(rest)) && !filler.matches(trimmed(rest.substr(0, 4096), " \t\n"))) {
        const bool breaksOrder = isAlphabetical(std::span(entries).subspan(1)) && !isAlphabetical(entries);
        return unlike || breaksOrder || (phrase && saysList);
    }
    return phrase && unlike && (saysList || usualCase(body) == LetterCase::Upper);
}

} // namespace

bool readSpellingDictionary(std::string_view text, const Row& lines, Collector& collector)
{
    const auto flagged =
        std::ranges::count_if(lines, [&](auto line) { return hasAffixFlags(line, collector.grammar()); });
    if (lines.size() < 2 || (2 * flagged <= std::ssize(lines) && (flagged == 0 || !isNumber(lines.front()))))
        return false;
    collector.guess(
        ListText::tr("This is a spelling dictionary. Its stems were taken, but its affixes aren't expanded, "
                     "so most plurals and verb forms are missing."));
    collector.layout().separator = "/";
    forEachLine(text, collector, [&](std::string_view line) {
        if (line.data() == lines.front().data() && isNumber(line))
            return collector.skip(SkipReason::Heading, line);
        // Fields such as "po:noun" may follow the stem.
        const std::size_t field = hasAny(line, ":") ? line.find(' ') : nowhere;
        const std::string_view stem = trimmed(line.substr(0, std::min(line.find_first_of("/\t"), field)));
        collector.add(stem.empty() ? line : stem);
    });
    return true;
}

bool readLabelledRuns(std::string_view text, const Row& lines, Collector& collector)
{
    static const Pattern label(R"(^(?:[^\d\t,;:|"]{2,30} \d{1,3}[a-z]?:|[A-Z][A-Za-z\x80-\xff ]{1,30})"
                               R"((?:\d[^\t:,]{0,30}:| (?:[A-Z]|one|two|three|four|five|six):| \d{1,3}(?: -| –|\t))))"
                               R"((?!.*(?:[\t:=]| - | – ))(?=.*[A-Za-z]))");
    if (!most(lines, [](std::string_view line) { return label.matches(withoutMarker(line)); }))
        return false;
    QByteArray runs;
    forEachLine(text, collector, [&](std::string_view line) {
        line = withoutMarker(line);
        const bool spaced = !hasAny(line, ",;");
        const std::string_view heading =
            spaced && !label.matches(line) && letterCaseOf(line) != LetterCase::Lower ? line : label.in(line);
        if (!heading.empty())
            collector.skip(SkipReason::Heading, heading);
        runs += QByteArray().append(line.substr(heading.size())).simplified().replace(' ', spaced ? ',' : ' ') + '\n';
    });
    return readTable({viewOf(runs), ",;", Known::Cards, WordColumn{.everyColumn = true}}, collector);
}

bool hasOneEntryALine(const Row& lines, const Grammar& grammar)
{
    const LineStyle style(lines, grammar);
    const auto headOf = [&](std::string_view line) { return grammar.head(style.entryOf(line)); };
    const auto spacesIn = [&](std::string_view line) { return std::ranges::count(headOf(line), ' '); };
    // Lines of up to three known words are phrases to be learned, unless every line is a row of three.
    const auto isPhrase = [&](std::string_view line) { return spacesIn(line) <= 2 && grammar.knows(headOf(line)); };
    if (grammar.takesPhrases() && most(lines, isPhrase) &&
        std::ranges::any_of(lines, [&](auto line) { return spacesIn(line) < 2; }))
        return true;
    if (lines.size() == 1)
        return !hasAny(grammar.head(withoutMarker(lines.front())), " ");
    const auto single = std::ranges::count_if(lines, [&](std::string_view line) { return spacesIn(line) == 0; });
    // A vocabulary list may be mostly short phrases, which are not to be split.
    const bool shortPhrases = most(lines, [&](std::string_view line) { return spacesIn(line) <= 2; });
    return 2 * single > std::ssize(lines) || (shortPhrases && single >= 2 && 5 * single >= std::ssize(lines));
}

void readOneEntryALine(std::string_view text, Collector& collector)
{
    const LineStyle style(sampleLines(text), collector.grammar());
    collector.layout().separator = "";
    bool atTop = true;
    bool metRemark = false;
    forEachLine(text, collector, [&](std::string_view line) {
        atTop = atTop && !isLetters(line);
        if (isLetters(line))
            return collector.addWord({.word = std::string(line)}, {});
        if (style.isHeading(line, atTop))
            return collector.skip(SkipReason::Heading, line);
        const std::string_view entry = style.entryOf(line);
        const bool isWord = collector.grammar().isEntry(collector.grammar().head(entry));
        atTop = atTop && !isWord;
        const bool remark = !entry.empty() && entry.size() < line.size() && style.hasRemark(line);
        collector.add(entry.empty() ? line : entry, remark ? textAfter(entry, line) : std::string_view());
        if (remark && isWord && !textAfter(entry, line).empty() && !std::exchange(metRemark, true))
            collector.guess(ListText::tr("Text after a word was read as its clue, as in “%1”.").arg(excerpt(line)));
    });
}

std::string_view skipTitles(std::string_view text, Collector& collector)
{
    constexpr int maxTitles = 10;
    const char* const preambleEnd = text.data() + preambleLength(text);
    for (int titles = 0; !text.empty() && titles < maxTitles;) {
        std::string_view rest = text;
        const std::string_view line = takeLine(rest);
        if (isComment(line)) {
            collector.skip(SkipReason::Comment, line);
        } else if (!isFiller(line)) {
            if (line.data() >= preambleEnd) {
                const Row lines = sampleLines(text);
                if (lines.size() < 2 || !isTitle(lines, rest))
                    break;
                ++titles;
            }
            collector.skip(SkipReason::Heading, line);
            if (const auto title = unwrapped(line); isWordLike(title))
                collector.guess(
                    ListText::tr("“%1” at the top was read as a title, not as a word.").arg(excerpt(title)));
        }
        text = rest;
    }
    return text;
}

} // namespace wordring::lists
