#pragma once

#include <string>

namespace wordring {

inline std::string utf8FromStored(const std::string& text)
{
    return text;
}

} // namespace wordring
