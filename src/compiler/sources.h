#pragma once

#include "lexicon/definition_book.h"

#include <QString>

#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <unordered_set>

namespace wordring::compiler {

using Path = std::filesystem::path;
using Definitions = std::map<std::string, DefinitionEntry>;
using StringSet = std::unordered_set<std::string>;

/// Prints the message and ends the program, since no dictionary can be made from bad sources.
[[noreturn]] void stopBuild(const std::string& message);

std::string readFile(const Path& path);
/// Replaces the file whole, since a running program may have the old one mapped.
void writeImage(const Path& path, std::span<const std::byte> image);

/// The non-empty pieces between any of the separators.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = " \t\r");
std::vector<std::string_view> lines(std::string_view text);
/// The pieces of `text` around each `separator`, trimmed. Empty ones stay.
std::vector<std::string> fieldsOf(std::string_view text, std::string_view separator);
/// `word` with another ending, or nothing if it doesn't end in `ending` or is no more than that.
std::string withEnding(std::string_view word, std::string_view ending, std::string_view replacement);

inline QString textOf(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), std::ssize(utf8));
}

/// From its name in our files.
std::optional<PartOfSpeech> partOfSpeechNamed(std::string_view name);

/// One of our own data files. Its lines stand under headings like [name], and the first may follow its heading at once.
/// A line that starts with # is a comment. A heading that isn't among those given stops the build, and a missing file
/// is empty.
class RuleFile {
public:
    RuleFile(const Path& path, const std::vector<std::string>& headings);

    const Path& path() const { return m_path; }
    const std::vector<std::string>& linesUnder(const std::string& heading) const { return m_lines.at(heading); }
    /// What stands between the spaces under `heading`.
    std::vector<std::string> words(const std::string& heading) const;
    /// What stands between the commas under `heading`.
    std::vector<std::string> items(const std::string& heading) const;
    /// The lines under `heading`, each cut at `separator` into `fieldCount` fields without spaces around them.
    std::vector<std::vector<std::string>> rules(const std::string& heading, std::string_view separator,
                                                std::size_t fieldCount) const;

private:
    Path m_path;
    std::map<std::string, std::vector<std::string>> m_lines;
};

} // namespace wordring::compiler
