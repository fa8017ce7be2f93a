#include "store/glossary.h"

namespace wordring {

std::optional<Definition> Glossary::define(std::string_view, const Lexicon&)
{
    return std::nullopt;
}

} // namespace wordring
