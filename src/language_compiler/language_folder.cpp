#include "language_compiler/language_folder.h"

#include "system/letters.h"

namespace wordring::compiler {

namespace {

Language readProfile(const std::filesystem::path& file)
{
    const std::optional<Language> language = Language::fromProfile(readFile(file));
    if (!language)
        stopBuild(file.string() + ": the games can't be played with these letters");
    return language.value_or(Language());
}

} // namespace

LanguageFolder::LanguageFolder(const std::filesystem::path& folder, std::filesystem::path sourceRoot)
    : m_folder(folder), m_sourceRoot(std::move(sourceRoot)), m_profile(readProfile(file("profile.txt"))),
      m_sources(readSections(file("sources.txt"),
                             {"packages", "licences", "hunspell", "forms", "headwords", "frequencies", "glosses"})),
      m_spelling(readSections(file("spelling.txt"), {"excluded-marks", "ignored-flags", "unexpanded-flags",
                                                     "deriving-flags", "headword-flags", "headword-tags", "noun-flags",
                                                     "noun-endings", "name-endings", "placeholders"})),
      m_words(readSections(file("words.txt"),
                           {"add", "loanwords", "remove", "roots", "basic", "everyday", "uncommon", "bookish-endings"}))
{
    m_words.merge(readSections(file("manners.txt"), {"offensive", "innocent", "unpleasant"}));
}

std::vector<std::filesystem::path> LanguageFolder::sources(const std::string& heading) const
{
    std::vector<std::filesystem::path> paths;
    for (const std::string& path : m_sources.at(heading))
        paths.push_back(m_sourceRoot / path);
    return paths;
}

std::vector<std::string> LanguageFolder::words(const std::string& heading) const
{
    std::vector<std::string> stored;
    for (const std::string& item : m_words.at(heading)) {
        std::string letters = stored.emplace_back(fold(item));
        std::erase(letters, '*');
        if (!m_profile.isLetters(Word(letters)))
            stopBuild(m_folder.string().append(": ").append(item).append(" is neither a word nor a pattern"));
    }
    return stored;
}

std::string LanguageFolder::fold(std::string_view spelling) const
{
    if (isLetters(spelling))
        return std::string(spelling);
    return foldLetters(QString::fromUtf8(spelling.data(), std::ssize(spelling)), m_profile).toStdString();
}

} // namespace wordring::compiler
