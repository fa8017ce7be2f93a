#include "wordlists/reading/entry.h"

namespace wordring::lists {
namespace {

using Texts = std::initializer_list<std::string_view>;
constexpr auto nowhere = std::string_view::npos;
constexpr std::string_view digits = "0123456789";

bool isCapital(char character)
{
    return character >= 'A' && character <= 'Z';
}

bool mayBeLetter(char character)
{
    return isLetter(character) || isCapital(character) || static_cast<unsigned char>(character) >= 0x80;
}

bool startsWithOneOf(std::string_view text, std::string_view characters)
{
    return !text.empty() && characters.find(text.front()) != nowhere;
}

bool startsWithAny(std::string_view text, Texts starts)
{
    return std::ranges::any_of(starts, [&](std::string_view start) { return text.starts_with(start); });
}

bool isAmong(std::string_view text, Texts names)
{
    return text.size() < 20 && std::ranges::find(names, lowerAscii(text)) != names.end();
}

std::size_t markerLength(std::string_view line)
{
    for (const std::string_view bullet : {"•",  "◦",  "▪",  "‣",  "·",  "●",  "○",   "■",   "☐",   "✓",    "\uf0b7",
                                          "- ", "* ", "+ ", "> ", "– ", "— ", "-\t", "*\t", "[ ]", "[x] ", "[X] "}) {
        if (line.starts_with(bullet))
            return bullet.size();
    }
    const std::size_t begin = startsWithOneOf(line, "([#") ? 1 : 0;
    const std::size_t end = line.find_first_not_of(digits, begin);
    if (end == begin || end == nowhere)
        return 0;
    const std::string_view rest = line.substr(end);
    if (startsWithOneOf(rest, ".):]") && !startsWithOneOf(rest.substr(1), digits))
        return end + 1;
    return line.front() == '#' || startsWithAny(rest, {" - ", " – "}) ? end : 0;
}

/// Removes the stars and daggers with which lists mark their harder words.
std::string_view withoutFootnoteMarks(std::string_view text)
{
    std::string_view word = text;
    for (std::size_t before = 0; std::exchange(before, word.size()) != word.size();) {
        word = trimmed(word, " *");
        for (const std::string_view mark : {"†", "‡", "★", "☆", "△", "▲", "＊", "∗"}) {
            word.remove_prefix(word.starts_with(mark) ? mark.size() : 0);
            word.remove_suffix(word.ends_with(mark) ? mark.size() : 0);
        }
    }
    return word.size() < text.size() && isWordLike(word) ? word : text;
}

/// Whether the text starts with a phonetic mark or a non-Latin script. The first byte of UTF-8 tells that.
bool startsInOtherScript(std::string_view text)
{
    const auto byte = static_cast<unsigned char>(text.empty() ? 0 : text.front());
    return byte == 0xcb || (byte >= 0xce && byte <= 0xe0) || (byte >= 0xe3 && byte <= 0xed);
}

/// Whether a remark starts here although it touches the word: "begin(began)" or "basin/ˈbeɪsn/", but not "colo(u)r".
bool startsAttachedRemark(std::string_view text)
{
    // Chinese and Japanese use no spaces, and have their own brackets and colon.
    if (const auto byte = static_cast<unsigned char>(text.front()); byte >= 0xe3)
        return byte <= 0xed || startsWithAny(text, {"（", "：", "［"});
    const std::size_t kind = std::string_view("([/").find(text.front());
    if (kind == nowhere)
        return false;
    const std::size_t closing = text.substr(0, 4 * maxWordLength).find(")]/"[kind], 1);
    if (closing == nowhere)
        return text.front() != '/';
    const std::string_view inside = text.substr(1, closing - 1);
    const std::string_view after = text.substr(closing + 1, 1);
    if (text.front() == '/' && (inside.empty() || inside.find(' ') != nowhere))
        return false;
    return after.empty() || !isLetter(after.front()) || partOfSpeechLength(text.substr(closing + 1)) > 0;
}

bool startsSpacedRemark(std::string_view text)
{
    return startsWithOneOf(text, "([{<#/|;") || startsWithAny(text, {"- ", "-- ", "-> ", "–", "—", "→", "（"}) ||
           partOfSpeechLength(text) > 0;
}

/// The length of a leading separator or label such as (n.). It is 0 where the definition itself starts.
std::size_t preludeLength(std::string_view text)
{
    if (const std::size_t kind = std::string_view("([{</").find(text.front()); kind != std::string_view::npos) {
        const std::size_t closing = text.find(")]}>/"[kind], 1);
        const bool isGroup = closing != std::string_view::npos && !text.starts_with("/ ");
        return isGroup ? closing + 1 : 1;
    }
    for (const std::string_view start : {"–", "—", "→", "：", "†", "noun", "verb", "adjective", "adverb"}) {
        if (text.starts_with(start) &&
            (start.front() < 'a' || start.front() > 'z' || !isWordLike(text.substr(start.size(), 1))))
            return start.size();
    }
    return std::max(std::min(text.find_first_not_of(" \t\n:=-,;|*>~#&)]."), text.size()), partOfSpeechLength(text));
}

} // namespace

std::string_view trimmed(std::string_view text, std::string_view padding)
{
    const std::size_t begin = text.find_first_not_of(padding);
    return begin == nowhere ? text.substr(0, 0) : text.substr(begin, text.find_last_not_of(padding) + 1 - begin);
}

std::string_view takeLine(std::string_view& rest)
{
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    return line;
}

std::string_view firstToken(std::string_view text)
{
    return text.substr(0, text.find_first_of(" \t"));
}

std::string lowerAscii(std::string_view text)
{
    std::string lower(text);
    for (char& character : lower)
        character = isCapital(character) ? static_cast<char>(character - 'A' + 'a') : character;
    return lower;
}

LetterCase letterCaseOf(std::string_view text)
{
    const auto begin = std::ranges::find_if(text, [](char each) { return isLetter(each) || isCapital(each); });
    if (begin == text.end())
        return LetterCase::None;
    if (isLetter(*begin))
        return LetterCase::Lower;
    const auto end = std::find_if_not(begin, text.end(), mayBeLetter);
    return std::any_of(begin, end, isLetter) ? LetterCase::Capitalised : LetterCase::Upper;
}

bool isComment(std::string_view line)
{
    line = trimmed(line);
    // "#1 anvil" is numbered, "#,word" is a header, and "#N/A,anvil" has a spreadsheet's error for its rank.
    if (line.starts_with('#')) {
        return !startsWithOneOf(line.substr(1), "0123456789,;\t") &&
               !startsWithAny(line, {"#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!"});
    }
    return startsWithAny(line, {"//", "/*", "<!--", "; ", ";; ", "% ", "%%", "-- ", "! "});
}

bool isFiller(std::string_view line)
{
    return line.find_first_not_of(" \t,;|\"-=*_~:+") == nowhere || startsWithAny(trimmed(line), {"```", "~~~"});
}

bool isNumber(std::string_view text)
{
    return startsWithOneOf(text, "0123456789.+-(") && text.find_first_of(digits) != nowhere &&
           text.find_first_not_of("0123456789.,'%+-eE/:() ") == nowhere;
}

bool isWordLike(std::string_view text)
{
    return !text.empty() && mayBeLetter(text.front()) &&
           std::ranges::all_of(text, [](char each) { return mayBeLetter(each) || each == '-' || each == '\''; });
}

std::size_t partOfSpeechLength(std::string_view text)
{
    const std::size_t stop = text.substr(0, 7).find('.');
    const bool named = stop != nowhere && isLetters(text.substr(0, stop)) &&
                       isAmong(text.substr(0, stop), {"n", "v", "vt", "vi", "a", "ad", "adj", "adv", "prep", "conj",
                                                      "pron", "num", "int", "interj", "aux", "pl"});
    return named ? stop + 1 : 0;
}

bool isFunctionWord(std::string_view word)
{
    return isAmong(word, {"a", "an", "the", "of", "or", "and", "to", "in", "for", "that", "with", "is", "it", "was"});
}

std::string_view withoutMarker(std::string_view line)
{
    line = trimmed(line);
    // Markers stack, as in "> - [x] anvil". One with nothing after it is the entry itself.
    constexpr int maxMarkers = 8;
    for (int count = 0; count < maxMarkers && !line.empty() && !isLetter(line.front()); ++count) {
        const std::size_t length = markerLength(line);
        if (length == 0 || length == line.size())
            break;
        line = trimmed(line.substr(length));
    }
    return line;
}

std::string_view withoutLooseMarker(std::string_view line)
{
    if (startsWithOneOf(line, "-*+") && line.size() > 1 && mayBeLetter(line[1]) &&
        line.find(line.front(), 1) == nowhere)
        return line.substr(1);
    const std::string_view token = firstToken(line);
    if (token.size() == line.size() || token.empty())
        return line;
    const std::string_view label = trimmed(token.substr(0, token.size() - 1), "(");
    const bool lettered = startsWithOneOf(token.substr(token.size() - 1), ".)") &&
                          (label.size() == 1 || label.find_first_not_of("ivxlIVXL") == nowhere);
    if (lettered)
        return trimmed(line.substr(token.size()));
    while (isNumber(firstToken(line)) && firstToken(line).size() < line.size())
        line = trimmed(line.substr(firstToken(line).size()));
    return line;
}

std::string_view withoutTrailingNumbers(std::string_view text)
{
    for (std::size_t gap = text.find_last_of(" \t"); gap != nowhere && isNumber(text.substr(gap + 1));
         gap = text.find_last_of(" \t"))
        text = trimmed(text.substr(0, gap));
    return text;
}

std::string_view unwrapped(std::string_view text)
{
    text = trimmed(text, " \t,;|");
    if (const std::size_t link = text.starts_with('[') ? text.find("](") : nowhere; link != nowhere)
        text = text.substr(1, link - 1);
    else if (text.starts_with("[[") && text.ends_with("]]"))
        text = text.substr(2, text.size() - 4);
    while (text.size() > 2 && text.front() == text.back() && startsWithOneOf(text, "\"'`*_"))
        text = trimmed(text.substr(1, text.size() - 2));
    return text.empty() || (isLetter(text.front()) && isLetter(text.back())) ? text : withoutFootnoteMarks(text);
}

std::string_view withoutRemark(std::string_view text)
{
    for (std::size_t at = 1; at < text.size(); ++at) {
        if (isLetter(text[at]))
            continue;
        const std::string_view rest = text.substr(at + 1);
        const bool afterWord = isLetter(text[at - 1]) || isCapital(text[at - 1]);
        bool remark = false;
        if (text[at] == ' ') {
            remark = startsSpacedRemark(rest) || (afterWord && startsInOtherScript(rest));
        } else if (startsWithOneOf(text.substr(at), "\t:=")) {
            remark = text[at] != ':' || !rest.starts_with("//");
        } else {
            remark = afterWord && startsAttachedRemark(text.substr(at));
        }
        if (remark)
            return trimmed(text.substr(0, at));
    }
    return text;
}

std::string_view entryIn(std::string_view text)
{
    if (isLetters(text))
        return text;
    text = unwrapped(withoutMarker(text));
    const std::string_view head = withoutRemark(text);
    // The colon of "**anvil:** …" lies inside the emphasis.
    return head.size() < text.size() && head.starts_with("**") ? trimmed(head, "*") : unwrapped(head);
}

std::string_view withAlternatives(std::string_view entry, std::string_view whole)
{
    while (entry.size() < longestEntry && textAfter(entry, whole).starts_with(" / ")) {
        const std::string_view next = entryIn(textAfter(entry, whole).substr(3, longestEntry));
        if (next.empty() || std::ranges::count(next, ' ') > 1)
            break;
        entry = {entry.data(), next.data() + next.size()};
    }
    return entry;
}

std::string_view definitionIn(std::string_view remark)
{
    // No clue is nearly this long, so the rest needn't be looked at.
    constexpr std::size_t longestRemark = 2048;
    std::string_view text = trimmed(remark.substr(0, longestRemark), " \t\n,;|");
    // Drop the quotes around a CSV cell, or the one that closes a quoted line.
    if (text.ends_with('"') && (text.starts_with('"') || std::ranges::count(text, '"') % 2 == 1))
        text = text.substr(0, text.size() - 1).substr(text.size() > 1 && text.starts_with('"') ? 1 : 0);
    while (!text.empty()) {
        const std::size_t length = preludeLength(text);
        // If the parentheses hold all that is left, as in "anvil (a heavy block)", they hold the definition.
        if (length == text.size() && text.starts_with('(') &&
            std::ranges::count(text, ' ') > std::ranges::count(text, ','))
            return trimmed(text, "()");
        if (length == 0)
            break;
        text.remove_prefix(length);
    }
    // Tournament lists end a definition with the word's forms.
    if (text.ends_with(']'))
        text = trimmed(text.substr(0, text.rfind('[')));
    const bool hasWords = std::ranges::any_of(text, [](unsigned char byte) { return byte >= 'a'; });
    return hasWords && !isNumber(text) ? trimmed(text, "*") : std::string_view();
}

std::string_view textAfter(std::string_view part, std::string_view whole)
{
    return whole.substr(part.data() + part.size() - whole.data());
}

} // namespace wordring::lists
