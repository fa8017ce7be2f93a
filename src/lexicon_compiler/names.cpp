#include "lexicon_compiler/names.h"

#include "lexicon/inflection.h"
#include "lexicon_compiler/text.h"

#include <unordered_set>

namespace wordring::compiler {
namespace {

/// With their possessives.
std::unordered_set<std::string> readNames(const std::filesystem::path& scowlDir)
{
    std::unordered_set<std::string> names;
    for (const char* list : {"english-upper.", "english-proper-names."}) {
        for (const char* size : {"10", "35", "40", "50", "60", "70", "80"}) {
            const std::filesystem::path path = scowlDir / (std::string(list) + size);
            const std::string text = std::filesystem::exists(path) ? readFile(path) : std::string();
            for (const std::string_view line : lines(text)) {
                std::string name(line);
                if (name[0] >= 'A' && name[0] <= 'Z')
                    name[0] = static_cast<char>(name[0] - 'A' + 'a');
                names.insert(std::move(name));
            }
        }
    }
    return names;
}

} // namespace

std::vector<std::string> namesLikeInflections(const std::filesystem::path& scowlDir, const Vocabulary& vocabulary)
{
    const std::unordered_set<std::string> names = readNames(scowlDir);
    const auto isName = [&](const std::string& base) { return names.contains(base); };
    std::vector<std::string> found;
    for (const std::string& name : names) {
        if (!isLetters(name) || vocabulary.contains(name))
            continue;
        const std::vector<std::string> bases = regularBases(name);
        // SCOWL gives `Adams` a possessive, but not a true plural such as `Americans`.
        const bool plural = name.ends_with('s') && std::ranges::any_of(bases, isName) && !isName(name + "'s");
        if (!plural && !bases.empty())
            found.push_back(name);
    }
    std::ranges::sort(found);
    return found;
}

} // namespace wordring::compiler
