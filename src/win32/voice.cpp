#include "win32/voice.h"

#include <array>
#include <cwchar>
#include <windows.h>

#include <sapi.h>
#include <wrl/client.h>

namespace wordring::win32 {
namespace {

using Microsoft::WRL::ComPtr;

std::string languageOf(ISpObjectToken& voice)
{
    ComPtr<ISpDataKey> attributes;
    wchar_t* locales = nullptr;
    if (FAILED(voice.OpenKey(L"Attributes", &attributes)) || FAILED(attributes->GetStringValue(L"Language", &locales)))
        return {};
    // Such as "409;9". The first number is the voice's own language and country.
    const LCID locale = std::wcstoul(locales, nullptr, 16);
    CoTaskMemFree(locales);
    std::array<char, 9> code{};
    GetLocaleInfoA(locale, LOCALE_SISO639LANGNAME, code.data(), code.size());
    return code.data();
}

ComPtr<ISpObjectToken> firstVoiceIn(const wchar_t* category, const std::string& language)
{
    ComPtr<ISpObjectTokenCategory> list;
    ComPtr<IEnumSpObjectTokens> voices;
    if (FAILED(CoCreateInstance(CLSID_SpObjectTokenCategory, nullptr, CLSCTX_ALL, IID_ISpObjectTokenCategory, &list)) ||
        FAILED(list->SetId(category, FALSE)) || FAILED(list->EnumTokens(nullptr, nullptr, &voices)))
        return nullptr;
    for (ComPtr<ISpObjectToken> voice; voices->Next(1, &voice, nullptr) == S_OK;) {
        if (languageOf(*voice.Get()) == language)
            return voice;
    }
    return nullptr;
}

} // namespace

std::unique_ptr<Voice> Voice::find(const std::string& language)
{
    // Windows keeps the voices that are added in its Settings apart from those that it always had.
    for (const wchar_t* category : {LR"(HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech\Voices)",
                                    LR"(HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech_OneCore\Voices)"}) {
        const ComPtr<ISpObjectToken> token = firstVoiceIn(category, language);
        ComPtr<ISpVoice> speaker;
        if (!token || FAILED(CoCreateInstance(CLSID_SpVoice, nullptr, CLSCTX_ALL, IID_ISpVoice, &speaker)) ||
            FAILED(speaker->SetVoice(token.Get())))
            continue;
        // A little slower than talk, as in a dictation.
        speaker->SetRate(-2);
        auto voice = std::make_unique<Voice>();
        voice->m_speaker.reset(speaker.Detach(), [](ISpVoice* held) { held->Release(); });
        return voice;
    }
    return nullptr;
}

bool Voice::say(const std::wstring& text)
{
    // A list's text must never pass for the markup that steers a voice.
    return SUCCEEDED(m_speaker->Speak(text.c_str(), SPF_ASYNC | SPF_PURGEBEFORESPEAK | SPF_IS_NOT_XML, nullptr));
}

} // namespace wordring::win32
