#pragma once

#include <memory>
#include <string>

struct ISpVoice;

namespace wordring::win32 {

/// One of the voices that Windows has. It falls silent when it is destroyed. The thread must have set up COM, as Qt
/// does for the window's.
class Voice {
public:
    /// Null if there is none for the language, a code such as "de".
    static std::unique_ptr<Voice> find(const std::string& language);
    /// Breaks off what it was saying, and returns at once. False if the voice doesn't work.
    bool say(const std::wstring& text);

private:
    std::shared_ptr<ISpVoice> m_speaker;
};

} // namespace wordring::win32
