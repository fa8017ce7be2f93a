#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace wordring {

/// The sorted words of a version 1 lexicon image, which is how the first release kept players' own lists.
/// Empty if the image is anything else, or damaged.
std::optional<std::vector<std::string>> wordsOfFirstFormat(std::span<const std::byte> image);

} // namespace wordring
