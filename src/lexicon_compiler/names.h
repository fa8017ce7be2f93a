#pragma once

#include "lexicon_compiler/vocabulary.h"

namespace wordring::compiler {

/// Those of SCOWL's names that are spelled like inflections, sorted and in lower case.
std::vector<std::string> namesLikeInflections(const std::filesystem::path& scowlDir, const Vocabulary& vocabulary);

} // namespace wordring::compiler
