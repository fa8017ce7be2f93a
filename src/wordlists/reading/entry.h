#pragma once

#include "lexicon/word.h"

/// These functions recognise and trim the parts of one line or cell of a list. All text here is UTF-8.
namespace wordring::lists {

/// The longest entry, in bytes. Anything longer is neither a word nor a group of words.
constexpr std::size_t longestEntry = 8 * maxWordLength;

enum class LetterCase { None, Lower, Capitalised, Upper };

std::string_view trimmed(std::string_view text, std::string_view padding = " \t");
/// Removes the next line from `rest`.
std::string_view takeLine(std::string_view& rest);
std::string_view firstToken(std::string_view text);
std::string lowerAscii(std::string_view text);
/// The case of the text's first word.
LetterCase letterCaseOf(std::string_view text);

bool isComment(std::string_view line);
/// Whether a line has nothing to read: it is blank, an empty table row, a horizontal rule or a code fence.
bool isFiller(std::string_view line);
/// Whether the text is a count, a rank, a percentage or a date.
bool isNumber(std::string_view text);
/// Whether the text is meant as one word, though perhaps not a playable one. `home-brew` is, and `ice cream` isn't.
bool isWordLike(std::string_view text);
/// The length of a leading label such as "n." or "adj.", or 0.
std::size_t partOfSpeechLength(std::string_view text);
/// Whether this is one of the short, common words that definitions and sentences are full of.
bool isFunctionWord(std::string_view word);

/// Removes a leading bullet, check box or number such as "12." or "12)".
std::string_view withoutMarker(std::string_view line);
/// Removes a less certain marker, as in "12 anvil", "-anvil" or "b. anvil". Use it only if most lines have one.
std::string_view withoutLooseMarker(std::string_view line);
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

/// What follows `part` in `whole`, which it must lie within.
std::string_view textAfter(std::string_view part, std::string_view whole);

} // namespace wordring::lists
