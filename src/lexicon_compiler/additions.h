#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace wordring::compiler {

/// The words of our own list, each with the regular forms that its heading gives it.
std::vector<std::string> readAdditions(const std::filesystem::path& path);

} // namespace wordring::compiler
