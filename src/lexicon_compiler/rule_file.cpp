#include "lexicon_compiler/rule_file.h"

#include "lexicon_compiler/text.h"

#include <algorithm>
#include <array>
#include <stdexcept>

namespace wordring::compiler {

RuleFile::RuleFile(const std::filesystem::path& path, const std::vector<std::string>& headings) : m_path(path)
{
    for (const std::string& heading : headings)
        m_lines[heading];
    auto current = m_lines.end();
    const std::string text = readFile(path);
    for (const std::string_view line : lines(text)) {
        if (line.starts_with('#'))
            continue;
        if (line.starts_with('['))
            current = m_lines.find(withEnding(line.substr(1), "]", ""));
        else if (current != m_lines.end())
            current->second.emplace_back(line);
        if (current == m_lines.end())
            stopBuild(path.string() + ": expected a known heading at " + std::string(line));
    }
}

std::vector<std::vector<std::string>> RuleFile::rules(const std::string& heading, std::string_view separator,
                                                      std::size_t fieldCount) const
{
    std::vector<std::vector<std::string>> found;
    for (const std::string& line : m_lines.at(heading)) {
        if (found.emplace_back(fieldsOf(line, separator)).size() != fieldCount)
            stopBuild(m_path.string() + ": expected " + std::to_string(fieldCount) + " fields: " + line);
    }
    return found;
}

std::vector<std::string> RuleFile::items(const std::string& heading) const
{
    std::vector<std::string> found;
    for (const std::string& line : m_lines.at(heading))
        std::ranges::remove_copy(fieldsOf(line, ","), std::back_inserter(found), "");
    return found;
}

std::vector<std::string> fieldsOf(std::string_view text, std::string_view separator)
{
    std::vector<std::string> fields;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        std::string& field = fields.emplace_back(text.substr(start, end - start));
        field.erase(field.find_last_not_of(' ') + 1);
        field.erase(0, field.find_first_not_of(' '));
        start = end + separator.size();
    }
    return fields;
}

std::optional<PartOfSpeech> partOfSpeechNamed(std::string_view name)
{
    // Indexed by PartOfSpeech.
    constexpr std::array<std::string_view, 5> names{"noun", "verb", "adjective", "adverb", "other"};
    const auto index = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
    return index == names.size() ? std::nullopt : std::optional(static_cast<PartOfSpeech>(index));
}

} // namespace wordring::compiler
