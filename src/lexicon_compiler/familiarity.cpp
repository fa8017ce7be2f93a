#include "lexicon_compiler/familiarity.h"

namespace wordring::compiler {

void gradeFamiliarity(Vocabulary& vocabulary, const WordNet& /*wordNet*/,
                      const std::filesystem::path& /*correctionsDir*/)
{
    using enum Familiarity;
    constexpr std::array grades{Basic, Common, Everyday, Known, Uncommon, Familiarity{12}, Bookish, Rare, Obscure};
    for (auto& [word, entry] : vocabulary)
        entry.familiarity = grades[static_cast<std::size_t>(entry.tier)];
}

} // namespace wordring::compiler
