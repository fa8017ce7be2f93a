#pragma once

#include "language_compiler/language_folder.h"
#include "lexicon/definition.h"

namespace wordring::compiler {

/// One meaning of a single word in a FreeDict dictionary into English.
struct Gloss {
    std::string spelling;
    PartOfSpeech part = PartOfSpeech::Other;
    /// Otherwise it is listed as a plural, or as a form of a verb or an adjective.
    bool isHeadword = false;
    bool isName = false;
    bool isVulgar = false;
    bool isInsulting = false;
    std::string english;
    /// Higher for what is likelier to be the word's usual meaning.
    std::size_t weight = 0;
};

/// In the dictionary's order. Empty for a language that names none.
std::vector<Gloss> readGlosses(const LanguageFolder& language);

} // namespace wordring::compiler
