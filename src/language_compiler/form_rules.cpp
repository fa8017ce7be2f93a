#include "language_compiler/form_rules.h"

#include "lexicon_compiler/rule_file.h"

namespace wordring::compiler {

FormRules::FormRules(const LanguageFolder& language)
{
    const RuleFile file(language.file("forms.txt"), {"corrections", "certain", "regular", "endings", "changes"});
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
    m_certain = read("certain");
    m_regular = read("regular");
    m_endings = read("endings");
    m_changes = read("changes");
}

BaseGroups FormRules::basesBy(const std::string& word, const Replacements& endings, const Replacements& changes)
{
    BaseGroups groups;
    for (std::size_t cut = 0; cut <= word.size(); ++cut) {
        const auto rule = endings.find(std::string_view(word).substr(cut));
        if (rule == endings.end())
            continue;
        std::vector<std::string> stems{word.substr(0, cut)};
        for (const auto& [from, replacements] : changes) {
            const std::size_t place = stems.front().rfind(from);
            for (std::size_t index = 0; place != std::string::npos && index < replacements.size(); ++index)
                stems.push_back(word.substr(0, cut).replace(place, from.size(), replacements[index]));
        }
        std::vector<std::string>& bases = groups.emplace_back();
        for (const std::string& stem : stems)
            std::ranges::transform(rule->second, std::back_inserter(bases),
                                   [&](const std::string& ending) { return stem + ending; });
        std::erase(bases, word);
    }
    return groups;
}

BaseGroups FormRules::irregularBases(const std::string& word) const
{
    return basesBy(word, m_endings, m_changes);
}

BaseGroups FormRules::regularBases(const std::string& word) const
{
    return basesBy(word, m_regular, {});
}

BaseGroups FormRules::certainBases(const std::string& word) const
{
    return basesBy(word, m_certain, {});
}

} // namespace wordring::compiler
