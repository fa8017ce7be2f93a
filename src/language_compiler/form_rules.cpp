#include "language_compiler/form_rules.h"

#include "lexicon_compiler/rule_file.h"

namespace wordring::compiler {
namespace {

/// Each as a stem and an ending, the longest ending of the word first.
std::vector<std::pair<std::string, std::string>> withOtherEndings(const std::string& word, const auto& endings)
{
    std::vector<std::pair<std::string, std::string>> found;
    for (std::size_t cut = 0; cut <= word.size(); ++cut) {
        if (const auto rule = endings.find(std::string_view(word).substr(cut)); rule != endings.end()) {
            for (const std::string& ending : rule->second)
                found.emplace_back(word.substr(0, cut), ending);
        }
    }
    return found;
}

} // namespace

FormRules::FormRules(const LanguageFolder& language)
{
    const RuleFile file(language.file("forms.txt"), {"corrections", "regular", "endings", "changes"});
    const auto read = [&](const std::string& heading) {
        const auto stored = [&](std::string_view item) { return item == "-" ? std::string() : language.fold(item); };
        Replacements replacements;
        for (const std::vector<std::string>& sides : file.rules(heading, ">", 2)) {
            for (const std::string_view from : split(sides[0]))
                std::ranges::transform(split(sides[1]), std::back_inserter(replacements[stored(from)]), stored);
        }
        return replacements;
    };
    for (const auto& [form, bases] : read("corrections"))
        m_corrections[form] = bases.front();
    m_regular = read("regular");
    m_endings = read("endings");
    m_changes = read("changes");
}

std::vector<std::string> FormRules::regularBases(const std::string& word) const
{
    std::vector<std::string> bases;
    for (const auto& [stem, ending] : withOtherEndings(word, m_regular))
        bases.push_back(stem + ending);
    return bases;
}

std::vector<std::string> FormRules::irregularBases(const std::string& word) const
{
    std::vector<std::string> bases;
    for (const auto& [stem, ending] : withOtherEndings(word, m_endings)) {
        bases.push_back(stem + ending);
        for (const auto& [from, replacements] : m_changes) {
            const std::size_t place = stem.rfind(from);
            for (const std::string& to : place == std::string::npos ? std::span<const std::string>() : replacements)
                bases.push_back(std::string(stem).replace(place, from.size(), to) + ending);
        }
    }
    std::erase(bases, word);
    return bases;
}

} // namespace wordring::compiler
