#pragma once

#include "lexicon/language.h"
#include "lexicon_compiler/text.h"

#include <unordered_set>

namespace wordring::compiler {

using StringSet = std::unordered_set<std::string>;

/// One folder of resources/languages. docs/dev/word-languages.md explains its files.
class LanguageFolder {
public:
    /// `sourceRoot` is where the paths of its sources.txt start.
    LanguageFolder(const std::filesystem::path& folder, std::filesystem::path sourceRoot);

    const Language& profile() const { return m_profile; }
    std::filesystem::path file(const char* name) const { return m_folder / name; }
    /// The files that sources.txt names under the heading.
    std::vector<std::filesystem::path> sources(const std::string& heading) const;
    /// The items under a heading of spelling.txt, as written.
    const std::vector<std::string>& spelling(const std::string& heading) const { return m_spelling.at(heading); }
    /// The items under a heading of words.txt or manners.txt, as stored.
    std::vector<std::string> words(const std::string& heading) const;

    /// A spelling as the games store it.
    std::string fold(std::string_view spelling) const;

private:
    std::filesystem::path m_folder;
    std::filesystem::path m_sourceRoot;
    Language m_profile;
    Sections m_sources;
    Sections m_spelling;
    Sections m_words;
};

} // namespace wordring::compiler
