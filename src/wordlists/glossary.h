#pragma once

#include "lexicon/definition_book.h"
#include "system/problem.h"

namespace wordring {

/// The offline definitions. Their file is opened at the first look-up.
class Glossary {
public:
    /// The definitions that were installed with the program.
    Glossary() = default;
    explicit Glossary(QString path) : m_path(std::move(path)) {}

    /// An inflection gets its root's definition. Empty if there is none, or if there is a problem().
    std::optional<Definition> define(std::string_view word, const Lexicon& lexicon);
    /// Why the last look-up could not open the file.
    const std::optional<Problem>& problem() const { return m_problem; }

private:
    std::optional<Problem> open();

    QString m_path;
    std::optional<DefinitionBook> m_book;
    std::optional<Problem> m_problem;
};

} // namespace wordring
