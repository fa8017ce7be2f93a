#include "wordlists/reading/separators.h"

#include <map>
#include <set>

namespace wordring::lists {
namespace {

/// In bytes; 0 unless the text starts with a character that a separator can be made of.
std::size_t symbolLength(std::string_view text)
{
    if (text.empty())
        return 0;
    // The arrows, dashes and shapes start with the first byte, and § and ¦ with the second.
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
        // Alone, these join the parts of a word.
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

} // namespace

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

std::optional<std::string_view> cardSeparator(std::string_view line)
{
    const std::string_view inCard = takeSymbols(line);
    // Each card but the last ends with it, just before the next one's entry.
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

} // namespace wordring::lists
