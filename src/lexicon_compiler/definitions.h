#pragma once

#include "lexicon/definition_book.h"
#include "lexicon_compiler/vocabulary.h"
#include "lexicon_compiler/word_net.h"

namespace wordring::compiler {

using Definitions = std::map<std::string, DefinitionEntry>;

/// Defines the roots: from our own file, else from WordNet, else as another spelling or by how they are built.
/// Marks what is left as unexplained. The other files of corrections are beside `ownDefinitions`.
Definitions collectDefinitions(Vocabulary& vocabulary, const WordNet& wordNet,
                               const std::filesystem::path& ownDefinitions);

} // namespace wordring::compiler
