#pragma once

#include "lexicon/word.h"

#include <QRegularExpression>

/// These functions recognise and trim the parts of one line or cell of a list. All text here is UTF-8.
namespace wordring::lists {

/// The longest entry, in bytes. Anything longer is neither a word nor a group of words.
constexpr std::size_t longestEntry = 8 * maxWordLength;
constexpr auto nowhere = std::string_view::npos;

enum class LetterCase { None, Lower, Capitalised, Upper };

/// A regular expression over the bytes of UTF-8, so that a match is a part of the text. It looks at the first 4 KB.
class Pattern {
public:
    explicit Pattern(const char* utf8) : m_expression(QString::fromLatin1(utf8)) {}

    /// The first match, or that group of it. Empty if there is none.
    std::string_view in(std::string_view text, int group = 0) const;
    bool matches(std::string_view text) const { return !in(text).empty(); }

private:
    QRegularExpression m_expression;
};

bool hasAny(std::string_view text, std::string_view characters);
std::string_view trimmed(std::string_view text, std::string_view padding = " \t");
/// Removes the next line from `rest`.
std::string_view takeLine(std::string_view& rest);
std::string_view firstToken(std::string_view text);
std::string_view lastToken(std::string_view text);
/// The case of the text's first word.
LetterCase letterCaseOf(std::string_view text);

bool isComment(std::string_view line);
/// Whether a line has nothing to read: it is blank, an empty table row, a horizontal rule or a code fence.
bool isFiller(std::string_view line);
/// Whether the text is a count, a rank, a percentage or a date.
bool isNumber(std::string_view text);
/// Whether the text is meant as one word, though perhaps not a playable one. `home-brew` is, and `ice cream` isn't.
bool isWordLike(std::string_view text);

/// Removes a leading bullet, check box or number such as "12." or "12)".
std::string_view withoutMarker(std::string_view line);
std::string_view withoutTrailingNumbers(std::string_view text);
/// Removes the quotes, emphasis, link, footnote marks and stray separators around the text.
std::string_view unwrapped(std::string_view text);
/// Cuts off a plainly marked remark, as in "anvil: …", "anvil - …", "anvil (n.)", "anvil/ˈænvɪl/",
/// "anvil n. …" or a translation in another script.
std::string_view withoutRemark(std::string_view text);
/// The entry in a cell or line, without marker, remark or wrapping.
std::string_view entryIn(std::string_view text);
/// Extends an entry over the alternatives that follow it in `whole`, as in "cup / mug".
std::string_view withAlternatives(std::string_view entry, std::string_view whole);
/// The definition in the text that goes with a word, without the separator, pronunciation, forms and part of speech in
/// front of it. Empty if nothing else is there.
std::string_view definitionIn(std::string_view remark);

/// Whether more than half of `items` satisfy `test`.
template <typename Items, typename Test>
bool most(const Items& items, Test test)
{
    return 2 * std::ranges::count_if(items, test) > std::ranges::ssize(items);
}

/// What follows `part` in `whole`, which it must lie within.
std::string_view textAfter(std::string_view part, std::string_view whole);

} // namespace wordring::lists
