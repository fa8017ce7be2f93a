#include "wordlists/reading/entry.h"

#include "lexicon/word.h"

#include <initializer_list>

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

bool namesWords(std::string_view cell)
{
    return isAmong(cell, {"word", "words", "wordlist", "word list", "word_list", "headword", "lemma", "term", "terms",
                          "entry", "vocabulary", "vocab", "english", "english word", "wort", "wörter", "vokabel"});
}

bool namesOtherColumn(std::string_view cell)
{
    return isAmong(cell,
                   {"#",           "id",      "no",          "no.",      "index",   "number",   "rank",
                    "count",       "freq",    "frequency",   "score",    "points",  "length",   "level",
                    "definition",  "meaning", "description", "note",     "notes",   "comment",  "example",
                    "translation", "pos",     "type",        "category", "synonym", "synonyms", "part of speech"});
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
    return text;
}

std::string_view withoutRemark(std::string_view text)
{
    for (std::size_t at = text.find_first_of(" \t:=", 1); at != nowhere; at = text.find_first_of(" \t:=", at + 1)) {
        const std::string_view rest = text.substr(at + 1);
        const bool remark = text[at] == ' ' ? startsWithOneOf(rest, "([{<#/|;") ||
                                                  startsWithAny(rest, {"- ", "-- ", "-> ", "–", "—", "→"})
                                            : text[at] != ':' || !rest.starts_with("//");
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

} // namespace wordring::lists
