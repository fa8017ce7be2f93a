#include "compiler/sources.h"

#include <algorithm>
#include <array>
#include <fstream>
#include <iostream>

namespace wordring::compiler {

void stopBuild(const std::string& message)
{
    std::cerr << "dictionary_compiler: " << message << '\n';
    std::_Exit(1);
}

std::string readFile(const Path& path)
{
    std::ifstream file(path, std::ios::binary);
    std::string text(file ? std::filesystem::file_size(path) : 0, '\0');
    if (!file.read(text.data(), static_cast<std::streamsize>(text.size())))
        stopBuild(path.string() + ": the file can't be read");
    return text;
}

void writeImage(const Path& path, std::span<const std::byte> image)
{
    const auto partial = Path(path).concat(".part");
    std::ofstream file(partial, std::ios::binary);
    file.write(reinterpret_cast<const char*>(image.data()), static_cast<std::streamsize>(image.size()));
    file.close();
    if (!file)
        stopBuild(partial.string() + ": the file can't be written");
    std::error_code error;
    std::filesystem::rename(partial, path, error);
    if (error)
        stopBuild(path.string() + ": " + error.message());
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators)
{
    std::array<bool, 256> separates{};
    for (const char separator : separators)
        separates[static_cast<unsigned char>(separator)] = true;
    std::vector<std::string_view> pieces;
    std::size_t start = 0;
    for (std::size_t end = 0; end <= text.size(); ++end) {
        if (end < text.size() && !separates[static_cast<unsigned char>(text[end])])
            continue;
        if (end > start)
            pieces.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return pieces;
}

std::vector<std::string_view> lines(std::string_view text)
{
    return split(text, "\r\n");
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

std::string withEnding(std::string_view word, std::string_view ending, std::string_view replacement)
{
    if (word.size() <= ending.size() || !word.ends_with(ending))
        return {};
    return std::string(word.substr(0, word.size() - ending.size())).append(replacement);
}

RuleFile::RuleFile(const Path& path, const std::vector<std::string>& headings) : m_path(path)
{
    for (const std::string& heading : headings)
        m_lines[heading];
    auto current = m_lines.end();
    const std::string text = std::filesystem::exists(path) ? readFile(path) : "";
    for (const std::string_view line : lines(text)) {
        if (line.starts_with('#'))
            continue;
        const std::size_t headingLength = line.starts_with('[') ? line.find(']') + 1 : 0;
        if (headingLength > 0)
            current = m_lines.find(std::string(line.substr(1, headingLength - 2)));
        if (current == m_lines.end())
            stopBuild(path.string() + ": expected a known heading at " + std::string(line));
        if (line.size() > headingLength)
            current->second.emplace_back(line.substr(headingLength));
    }
}

std::vector<std::string> RuleFile::words(const std::string& heading) const
{
    std::vector<std::string> found;
    for (const std::string& line : m_lines.at(heading)) {
        for (const std::string_view word : split(line))
            found.emplace_back(word);
    }
    return found;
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

} // namespace wordring::compiler
