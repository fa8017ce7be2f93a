#include "win32/console.h"

#include <cstdio>
#include <fcntl.h>
#include <initializer_list>
#include <io.h>
#include <windows.h>

namespace wordring::win32 {

Utf8Console::Utf8Console() : m_inputPage(GetConsoleCP()), m_outputPage(GetConsoleOutputCP())
{
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
    // A console needs text mode, in which Ctrl+Z ends the input.
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        if (!_isatty(_fileno(stream)))
            _setmode(_fileno(stream), _O_BINARY);
    }
}

Utf8Console::~Utf8Console()
{
    std::fflush(stdout);
    SetConsoleCP(m_inputPage);
    SetConsoleOutputCP(m_outputPage);
}

bool isOutputRead()
{
    STARTUPINFOW start{};
    GetStartupInfoW(&start);
    return (start.dwFlags & STARTF_USESTDHANDLES) != 0;
}

} // namespace wordring::win32
