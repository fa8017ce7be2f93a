#include "lexicon_compiler/text.h"

#include <array>
#include <fstream>
#include <iostream>
#include <stdexcept>

namespace wordring::compiler {

void stopBuild(const std::string& message)
{
    std::cerr << "lexicon_compiler: " << message << '\n';
    std::_Exit(1);
}

std::string readFile(const std::filesystem::path& path)
{
    std::ifstream file(path, std::ios::binary);
    std::string text(file ? std::filesystem::file_size(path) : 0, '\0');
    if (!file.read(text.data(), static_cast<std::streamsize>(text.size())))
        stopBuild(path.string() + ": the file can't be read");
    return text;
}

void writeImage(const std::filesystem::path& path, std::span<const std::byte> image)
{
    const auto partial = std::filesystem::path(path).concat(".part");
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

Sections readSections(const std::filesystem::path& path, const std::vector<std::string>& headings)
{
    Sections sections;
    for (const std::string& heading : headings)
        sections[heading];
    auto current = sections.end();
    const std::string text = readFile(path);
    for (const std::string_view line : lines(text)) {
        for (const std::string_view word : split(line.substr(0, line.find('#')))) {
            const bool isHeading = word.starts_with('[') && word.ends_with(']');
            if (isHeading)
                current = sections.find(std::string(word.substr(1, word.size() - 2)));
            if (current == sections.end())
                stopBuild(path.string() + ": expected a known heading at " + std::string(word));
            if (!isHeading)
                current->second.emplace_back(word);
        }
    }
    return sections;
}

std::string withEnding(std::string_view word, std::string_view ending, std::string_view replacement)
{
    if (word.size() <= ending.size() || !word.ends_with(ending))
        return {};
    return std::string(word.substr(0, word.size() - ending.size())).append(replacement);
}

} // namespace wordring::compiler
