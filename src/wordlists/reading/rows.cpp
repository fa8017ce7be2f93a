#include "wordlists/reading/rows.h"

#include "wordlists/reading/entry.h"

#include <algorithm>

namespace wordring::lists {
namespace {

/// Past any marker, and past the quote that a spreadsheet puts round a whole line.
std::string_view startOfWords(std::string_view line)
{
    line = withoutMarker(line);
    return line.starts_with('"') && firstToken(line).rfind('"') == 0 ? line.substr(1) : line;
}

} // namespace

std::optional<std::string_view> RowCursor::nextRow()
{
    while (nextCell()) {
    }
    while (!m_rest.empty()) {
        std::string_view after = m_rest;
        const std::string_view line = takeLine(after);
        if (isFiller(line)) {
            m_rest = after;
            continue;
        }
        if (splitsAtSpaces())
            m_rest.remove_prefix(startOfWords(line).data() - line.data());
        m_inRow = true;
        return line;
    }
    return std::nullopt;
}

std::optional<std::string_view> RowCursor::nextCell()
{
    if (!m_inRow)
        return std::nullopt;
    std::size_t end = splitsAtSpaces() ? 0 : quotedLength();
    while (end < m_rest.size() && !endsCell(m_rest[end]))
        ++end;
    const std::string_view cell = m_rest.substr(0, end);
    m_inRow = end < m_rest.size() && m_rest[end] != '\n';
    m_rest.remove_prefix(std::min(end + 1, m_rest.size()));
    if (m_inRow && splitsAtSpaces())
        m_rest.remove_prefix(std::min(m_rest.find_first_not_of(m_delimiters), m_rest.size()));
    return cell;
}

void RowCursor::skipLine()
{
    takeLine(m_rest);
    m_inRow = false;
}

bool RowCursor::endsCell(char character) const
{
    return character == '\n' || std::ranges::find(m_delimiters, character) != m_delimiters.end();
}

std::size_t RowCursor::quotedLength() const
{
    constexpr std::size_t longestQuotedCell = 8192;
    const std::string_view window = m_rest.substr(0, longestQuotedCell);
    const std::size_t opening = window.find_first_not_of(' ');
    if (opening == std::string_view::npos || window[opening] != '"')
        return 0;
    std::size_t closing = window.find('"', opening + 1);
    while (closing != std::string_view::npos && window.substr(closing).starts_with("\"\""))
        closing = window.find('"', closing + 2);
    if (closing == std::string_view::npos)
        return 0;
    const std::size_t after = m_rest.find_first_not_of(' ', closing + 1);
    return after == std::string_view::npos || endsCell(m_rest[after]) ? closing + 1 : 0;
}

} // namespace wordring::lists
