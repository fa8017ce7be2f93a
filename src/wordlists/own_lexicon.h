#pragma once

#include "lexicon/lexicon.h"
#include "wordlists/word_list_contents.h"

namespace wordring {

/// Compiles a player's own words, which inherit their facts and their language from `builtIn`. They must be sorted,
/// distinct, and each of 1 to maxWordLength letters. Null only if `progress` abandons the work.
std::shared_ptr<const Lexicon> buildOwnLexicon(std::span<const std::string_view> words, const Lexicon& builtIn,
                                               const ListProgress& progress = {});

/// The same from UTF-8 that has a word on each line. Any other line is left out.
std::shared_ptr<const Lexicon> buildOwnLexiconFromLines(const QByteArray& lines, const Lexicon& builtIn);

/// The words of both, with `list` as its Lexicon::practiceList().
std::shared_ptr<const Lexicon> buildPracticeLexicon(const std::shared_ptr<const Lexicon>& list, const Lexicon& builtIn);

} // namespace wordring
