// Edits the user's Path for the installer. NSIS cuts its own strings at 1,024 characters, which
// would destroy a longer Path.

#include <windows.h>

#include <string>

namespace {

constexpr auto key = L"Environment", name = L"Path";

bool setInPath(const std::wstring &folder, bool wanted) {
    constexpr DWORD asWritten = RRF_RT_REG_SZ | RRF_RT_REG_EXPAND_SZ | RRF_NOEXPAND;
    std::wstring path(UNICODE_STRING_MAX_CHARS + 1, L'\0');
    DWORD type = REG_EXPAND_SZ, bytes = DWORD(path.size() * sizeof(wchar_t));
    const LSTATUS status =
        RegGetValueW(HKEY_CURRENT_USER, key, name, asWritten, &type, path.data(), &bytes);
    if (status == ERROR_FILE_NOT_FOUND)
        type = REG_EXPAND_SZ;
    else if (status != ERROR_SUCCESS)
        return false;
    path.resize(path.find(L'\0'));

    const std::wstring all = L';' + path + L';', entry = L';' + folder + L';';
    const std::size_t at = all.find(entry);
    if ((at != all.npos) == wanted)
        return true;
    if (wanted && path.ends_with(L';'))
        path += folder + L';';
    else if (wanted)
        path += path.empty() ? folder : L';' + folder;
    else
        path.erase(at == 0 ? 0 : at - 1, folder.size() + 1);

    const LSTATUS written = path.empty()
                                ? RegDeleteKeyValueW(HKEY_CURRENT_USER, key, name)
                                : RegSetKeyValueW(HKEY_CURRENT_USER, key, name, type, path.c_str(),
                                                  DWORD((path.size() + 1) * sizeof(wchar_t)));
    SendMessageTimeoutW(HWND_BROADCAST, WM_SETTINGCHANGE, 0, LPARAM(key), SMTO_ABORTIFHUNG, 1000,
                        nullptr);
    return written == ERROR_SUCCESS;
}

} // namespace

extern "C" __declspec(dllexport) BOOL setInUserPath(const wchar_t *folder, BOOL wanted) {
    return setInPath(folder, wanted);
}
