#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace wordring::compiler {

/// Prints the message and ends the program, since no dictionary can be made from bad sources.
[[noreturn]] void stopBuild(const std::string& message);

std::string readFile(const std::filesystem::path& path);
/// Replaces the file whole, since a running program may have the old one mapped.
void writeImage(const std::filesystem::path& path, std::span<const std::byte> image);

/// The non-empty pieces between any of the separators.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = " \t\r");
std::vector<std::string_view> lines(std::string_view text);

/// One of our own word files: words between spaces, under headings like [name], with comments after #.
using Sections = std::map<std::string, std::vector<std::string>>;
Sections readSections(const std::filesystem::path& path, const std::vector<std::string>& headings);

/// `word` with another ending, or nothing if it doesn't end in `ending` or is no more than that.
std::string withEnding(std::string_view word, std::string_view ending, std::string_view replacement);

} // namespace wordring::compiler
