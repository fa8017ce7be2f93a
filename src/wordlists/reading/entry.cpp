#include "wordlists/reading/entry.h"

namespace wordring::lists {
namespace {

/// No entry or clue is nearly this long, so the rest of a text needn't be looked at.
constexpr std::size_t longestLook = 2048;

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
    return hasAny(text.substr(0, 1), characters);
}

/// The length of a leading label such as "n." or "adj.", or 0.
std::size_t partOfSpeechLength(std::string_view text)
{
    static const Pattern label(R"(^(?:n|v|vt|vi|a|ad|adj|adv|prep|conj|pron|num|int|interj|aux|pl)\.)");
    return hasAny(text.substr(0, 7), ".") ? label.in(text).size() : 0;
}

/// Whether a remark starts here although it touches the word: "begin(began)" or "basin/ˈbeɪsn/", but not "colo(u)r".
/// Chinese and Japanese use no spaces, and have their own brackets and colon.
bool startsAttachedRemark(std::string_view text)
{
    static const Pattern remark(R"(^(?:\([^)]*\)?|\[[^]]*]?|/[^/ ]+/|[\xe3-\xed]|（|：|［))");
    const bool mayStart = startsWithOneOf(text, "([/") || static_cast<unsigned char>(text.front()) >= 0xe3;
    const std::string_view after = text.substr(mayStart ? remark.in(text).size() : 0);
    return after.size() < text.size() && (!isLetters(after.substr(0, 1)) || partOfSpeechLength(after) > 0);
}

/// Whether the text after a space is a remark. After a word, a phonetic mark or a non-Latin script starts one too.
bool startsSpacedRemark(std::string_view text, bool afterWord)
{
    static const Pattern mark(R"(^(?:[([{<#/|;]|--? |-> |–|—|→|（))");
    static const Pattern otherScript(R"(^[\xcb\xce-\xe0\xe3-\xed])");
    return partOfSpeechLength(text) > 0 ||
           (!isLetters(text.substr(0, 1)) && (mark.matches(text) || (afterWord && otherScript.matches(text))));
}

/// The length of a leading separator or label such as (n.). It is 0 where the definition itself starts.
std::size_t preludeLength(std::string_view text)
{
    static const Pattern prelude(R"(^(?:\([^)]*\)|\[[^]]*]|\{[^}]*}|<[^>]*>|/(?! )[^/]*/|[([{</]|–|—|→|：|†|)"
                                 R"((?:noun|verb|adjective|adverb)(?![A-Za-z\x80-\xff])))");
    if (startsWithOneOf(text, "([{</\xe2\xef") || text.starts_with("noun") || text.starts_with("verb") ||
        text.starts_with("ad"))
        return std::max(prelude.in(text).size(), partOfSpeechLength(text));
    return std::max(std::min(text.find_first_not_of(" \t\n:=-,;|*>~#&)]."), text.size()), partOfSpeechLength(text));
}

} // namespace

std::string_view Pattern::in(std::string_view text, int group) const
{
    const auto match = m_expression.match(QString::fromLatin1(text.data(), std::ssize(text.substr(0, 4096))));
    return text.substr(std::max<qsizetype>(match.capturedStart(group), 0), match.capturedLength(group));
}

bool hasAny(std::string_view text, std::string_view characters)
{
    return text.find_first_of(characters) != nowhere;
}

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

std::string_view lastToken(std::string_view text)
{
    return text.substr(text.find_last_of(" \t") + 1);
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
    // "#1 anvil" is numbered, "#,word" is a header, and "#N/A,anvil" has a spreadsheet's error for its rank.
    static const Pattern comment(R"(^[ \t]*(?:#(?![\d,;\t]|N/A|REF!|VALUE!|DIV/0!|NAME\?|NUM!|NULL!)|)"
                                 R"(//|/\*|<!--|%%|(?:;;?|%|--|!) +\S))");
    return startsWithOneOf(trimmed(line), "#/<;%-!") && comment.matches(line);
}

bool isFiller(std::string_view line)
{
    return line.find_first_not_of(" \t,;|\"-=*_~:+") == nowhere || trimmed(line).starts_with("```") ||
           trimmed(line).starts_with("~~~");
}

bool isNumber(std::string_view text)
{
    return startsWithOneOf(text, "0123456789.+-(") && hasAny(text, "0123456789") &&
           text.find_first_not_of("0123456789.,'%+-eE/:() ") == nowhere;
}

bool isWordLike(std::string_view text)
{
    return !text.empty() && mayBeLetter(text.front()) &&
           std::ranges::all_of(text, [](char each) { return mayBeLetter(each) || each == '-' || each == '\''; });
}

std::string_view withoutMarker(std::string_view line)
{
    // Markers stack, as in "> - [x] anvil". One with nothing after it is the entry itself.
    static const Pattern markers(R"(^(?:(?>•|◦|▪|‣|·|●|○|■|☐|✓|\xef\x82\xb7|[-*+>] |– |— |[-*]\t|\[ ]|\[[xX]] |)"
                                 R"([([#]?\d++(?:[.):\]](?!\d)|(?= - | – ))|#\d+)(?!\z)[ \t]*){1,8})");
    line = trimmed(line);
    return line.substr(line.empty() || isLetter(line[0]) || isCapital(line[0]) ? 0 : markers.in(line).size());
}

std::string_view withoutTrailingNumbers(std::string_view text)
{
    while (lastToken(text) != text && isNumber(lastToken(text)))
        text = trimmed(text.substr(0, text.size() - lastToken(text).size()));
    return text;
}

std::string_view unwrapped(std::string_view text)
{
    // Lists mark their harder words with stars and daggers.
    static const Pattern starred(R"(^([ *]|†|‡|★|☆|△|▲|＊|∗)*+([A-Za-z\x80-\xff][A-Za-z\x80-\xff'-]*?)(?1)*$)");
    text = trimmed(text, " \t,;|");
    if (const std::size_t link = text.starts_with('[') ? text.find("](") : nowhere; link != nowhere)
        text = text.substr(1, link - 1);
    else if (text.starts_with("[[") && text.ends_with("]]"))
        text = text.substr(2, text.size() - 4);
    while (text.size() > 2 && text.front() == text.back() && startsWithOneOf(text, "\"'`*_"))
        text = trimmed(text.substr(1, text.size() - 2));
    return hasAny(text, "*\xe2\xef") && starred.matches(text) ? starred.in(text, 2) : text;
}

std::string_view withoutRemark(std::string_view text)
{
    for (std::size_t at = 1; at < std::min(text.size(), longestLook); ++at) {
        if (isLetter(text[at]))
            continue;
        const bool afterWord = isLetter(text[at - 1]) || isCapital(text[at - 1]);
        const bool isMark = startsWithOneOf(text.substr(at), "\t:=") && !text.substr(at).starts_with("://");
        if (text[at] == ' ' ? startsSpacedRemark(text.substr(at + 1), afterWord)
                            : isMark || (afterWord && startsAttachedRemark(text.substr(at))))
            return trimmed(text.substr(0, at));
    }
    return text;
}

std::string_view entryIn(std::string_view text)
{
    return isLetters(text) ? text : unwrapped(withoutRemark(unwrapped(withoutMarker(text))));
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
    std::string_view text = trimmed(remark.substr(0, longestLook), " \t\n,;|");
    // An ending, as in "der Hund, -e", is no definition.
    if (static const Pattern ending("^(?:-|¨)+(?:[a-z]{0,2}|nen)$"); text.size() < 7 && ending.matches(text))
        return {};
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
