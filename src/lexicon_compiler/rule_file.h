#pragma once

#include "lexicon/definition.h"

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wordring::compiler {

/// One of our own files of rules: a rule a line, under headings like [name]. A line that starts with # is a comment.
class RuleFile {
public:
    RuleFile(const std::filesystem::path& path, const std::vector<std::string>& headings);

    /// The rules under `heading`, each cut at `separator` into `fieldCount` fields without spaces around them.
    std::vector<std::vector<std::string>> rules(const std::string& heading, std::string_view separator,
                                                std::size_t fieldCount) const;
    /// What stands between the commas under `heading`.
    std::vector<std::string> items(const std::string& heading) const;

private:
    std::filesystem::path m_path;
    std::map<std::string, std::vector<std::string>> m_lines;
};

/// The pieces of `text` around each `separator`, trimmed. Empty ones stay.
std::vector<std::string> fieldsOf(std::string_view text, std::string_view separator);

/// From its name in our files.
std::optional<PartOfSpeech> partOfSpeechNamed(std::string_view name);

} // namespace wordring::compiler
