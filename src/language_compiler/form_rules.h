#pragma once

#include "language_compiler/language_folder.h"

#include <unordered_map>

namespace wordring::compiler {

/// A language's forms.txt: how to find the base of a form that Hunspell has as a stem. All is as stored.
class FormRules {
public:
    explicit FormRules(const LanguageFolder& language);

    /// The forms that are such whatever else is known, each with its base.
    const std::map<std::string, std::string>& corrections() const { return m_corrections; }
    /// What it could be a form of, the likeliest first. Most are no words.
    std::vector<std::string> irregularBases(const std::string& word) const;
    /// The same for a word that a suffix has derived, and that takes only the regular endings.
    std::vector<std::string> regularBases(const std::string& word) const;

private:
    using Replacements = std::map<std::string, std::vector<std::string>, std::less<>>;

    std::map<std::string, std::string> m_corrections;
    Replacements m_regular;
    Replacements m_endings;
    Replacements m_changes;
};

} // namespace wordring::compiler
