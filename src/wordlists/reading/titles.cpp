#include "wordlists/reading/forms.h"

namespace wordring::lists {
namespace {

bool isRule(std::string_view line)
{
    line = trimmed(line);
    return line.size() >= 3 && line.find_first_not_of("-=") == std::string_view::npos;
}

bool isSingleWord(std::string_view line)
{
    return isWordLike(entryIn(line)) && withoutRemark(line) == line;
}

/// The length of what stands above a rule, if that is an underlined title, a licence or a block of settings.
std::size_t preambleLength(std::string_view text)
{
    constexpr int maxPreambleLines = 200;
    std::string_view rest = text;
    for (int count = 0; count < maxPreambleLines && !rest.empty(); ++count) {
        if (!isRule(takeLine(rest)))
            continue;
        const Row above = sampleLines(text.substr(0, text.size() - rest.size()));
        if (above.empty())
            continue;
        const Row below = sampleLines(rest);
        const bool underlined = above.size() == 1 && letterCaseOf(above.front()) != LetterCase::Lower;
        const bool unlike = !most(above, isSingleWord) && most(below, isSingleWord);
        return !below.empty() && (underlined || unlike) ? text.size() - rest.size() : 0;
    }
    return 0;
}

/// Whether a blank line comes first, and no other parts the lines after it.
bool isSetOff(std::string_view rest)
{
    if (!isFiller(takeLine(rest)))
        return false;
    rest = trimmed(rest.substr(0, 4096), " \t\n");
    while (!rest.empty()) {
        if (isFiller(takeLine(rest)))
            return false;
    }
    return true;
}

bool hasTitleWord(std::string_view line)
{
    const std::string lower = lowerAscii(line.substr(0, 80));
    return std::ranges::any_of(std::array{"word", "list", "vocab", "dictionary", "glossary", "spelling", "copyright"},
                               [&](const char* word) { return lower.find(word) != std::string::npos; });
}

/// `lines` starts with the line in question, and `rest` is the text after it.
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
    if (namesWords(line))
        return unlike || !isAlphabetical(entries);
    if (letterCase == LetterCase::Lower || letterCase == LetterCase::None || withoutMarker(line) != line)
        return false;
    // A row with the shape of those below it is for the table's reader to judge.
    if (std::ranges::any_of(std::string_view("\t,;|"), [&](char delimiter) {
            const auto count = std::ranges::count(line, delimiter);
            return count > 0 && count == std::ranges::count(unwrapped(body.front()), delimiter);
        }))
        return false;
    const bool phrase =
        line.find(' ') != std::string_view::npos && line.find_first_of("\t,;|") == std::string_view::npos;
    if (isSetOff(rest)) {
        const bool breaksOrder = isAlphabetical(std::span(entries).subspan(1)) && !isAlphabetical(entries);
        return unlike || breaksOrder || (phrase && hasTitleWord(line));
    }
    return phrase && unlike && (hasTitleWord(line) || usualCase(body) == LetterCase::Upper);
}

void skipTitle(std::string_view line, Collector& collector)
{
    collector.skip(SkipReason::Heading, line);
    if (isWordLike(unwrapped(line)))
        collector.guess(
            ListText::tr("“%1” at the top was read as a title, not as a word.").arg(excerpt(unwrapped(line))));
}

} // namespace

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
            skipTitle(line, collector);
        }
        text = rest;
    }
    return text;
}

} // namespace wordring::lists
