#pragma once

#include "compiler/word_net.h"

namespace wordring::compiler {

/// Fills in WordEntry::alsoFormOf and WordEntry::derivedFrom, by the endings and corrections in the folder's
/// kinship.txt. Only English has a `wordNet`. docs/dev/kinship.md explains the method.
void markKinship(std::span<WordEntry> entries, const Path& folder, const Language& language,
                 const Definitions& definitions, const WordNet* wordNet);

} // namespace wordring::compiler
