#pragma once

#include "language_compiler/language_folder.h"

namespace wordring::compiler {

using BaseGroups = std::vector<std::vector<std::string>>;

/// A language's forms.txt: how to find the base of a form that Hunspell has as a stem. All is as stored.
class FormRules {
public:
    explicit FormRules(const LanguageFolder& language);

    /// The forms that are such whatever else is known, each with its base.
    const std::map<std::string, std::string>& corrections() const { return m_corrections; }
    /// What it could be a form of, with a group for each of its endings, the longest first. Most are no words.
    BaseGroups irregularBases(const std::string& word) const;
    /// The same for a word that a suffix has derived, and that takes only the regular endings.
    BaseGroups regularBases(const std::string& word) const;
    /// The same for the endings that make a form even of a headword.
    BaseGroups certainBases(const std::string& word) const;

private:
    using Replacements = std::map<std::string, std::vector<std::string>, std::less<>>;

    std::map<std::string, std::string> m_corrections;
    static BaseGroups basesBy(const std::string& word, const Replacements& endings, const Replacements& changes);

    Replacements m_certain;
    Replacements m_regular;
    Replacements m_endings;
    Replacements m_changes;
};

} // namespace wordring::compiler
