#pragma once

namespace wordring::win32 {

/// While this lives, the standard streams pass bytes unchanged, and a console shows them as UTF-8.
class Utf8Console {
public:
    Utf8Console();
    /// The console belongs to the shell, so it gets its code pages back.
    ~Utf8Console();
    Utf8Console(const Utf8Console&) = delete;
    Utf8Console& operator=(const Utf8Console&) = delete;

private:
    unsigned m_inputPage;
    unsigned m_outputPage;
};

/// Whether the program that started this one reads what it prints. Explorer and the command prompt don't.
bool isOutputRead();

} // namespace wordring::win32
