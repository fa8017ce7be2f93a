#pragma once

#include <QByteArray>

#include <optional>
#include <string_view>

namespace wordring::lists {

/// The text without the HTML that flash cards are formatted with; empty if its start has none. A break inside a cell
/// becomes a dash, which makes a remark of what follows.
std::optional<QByteArray> withoutMarkup(std::string_view text);

} // namespace wordring::lists
