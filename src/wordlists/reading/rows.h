#pragma once

#include <optional>
#include <string_view>

namespace wordring::lists {

/// Walks delimited text cell by cell, so that one line of millions of words needs no more memory than many lines.
/// Quoted cells may hold delimiters and line ends, as in CSV; a quote that never closes is an ordinary character.
class RowCursor {
public:
    /// Any of `delimiters` ends a cell. Where the space is one, a run of them counts once and quotes aren't special.
    RowCursor(std::string_view text, std::string_view delimiters) : m_rest(text), m_delimiters(delimiters) {}

    /// Moves to the next row that isn't filler, and returns its first line.
    std::optional<std::string_view> nextRow();
    std::optional<std::string_view> nextCell();
    /// Leaves the row without looking for quotes in it.
    void skipLine();

    std::size_t remaining() const { return m_rest.size(); }

private:
    bool splitsAtSpaces() const { return m_delimiters.starts_with(' '); }
    bool endsCell(char character) const;
    std::size_t quotedLength() const;

    std::string_view m_rest;
    std::string_view m_delimiters;
    bool m_inRow = false;
};

} // namespace wordring::lists
