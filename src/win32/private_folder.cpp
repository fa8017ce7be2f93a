#include "win32/private_folder.h"

#include <array>
#include <windows.h>

#include <aclapi.h>

namespace wordring::win32 {

void makePrivate(std::wstring folder)
{
    // The folder's owner won't do: for a program that runs as administrator, that is the group of all administrators.
    alignas(TOKEN_USER) std::array<char, sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE> user{};
    DWORD size = 0;
    if (!GetTokenInformation(GetCurrentProcessToken(), TokenUser, user.data(), user.size(), &size))
        return;
    EXPLICIT_ACCESSW access{FILE_ALL_ACCESS, SET_ACCESS, SUB_CONTAINERS_AND_OBJECTS_INHERIT, {}};
    BuildTrusteeWithSidW(&access.Trustee, reinterpret_cast<TOKEN_USER*>(user.data())->User.Sid);
    ACL* onlyTheUser = nullptr;
    if (SetEntriesInAclW(1, &access, nullptr, &onlyTheUser) != ERROR_SUCCESS)
        return;
    SetNamedSecurityInfoW(folder.data(), SE_FILE_OBJECT,
                          DACL_SECURITY_INFORMATION | PROTECTED_DACL_SECURITY_INFORMATION, nullptr, nullptr,
                          onlyTheUser, nullptr);
    LocalFree(onlyTheUser);
}

} // namespace wordring::win32
