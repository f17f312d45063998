// attention-table.com, which a shell finds before attention-table.exe. Shells do not wait for a
// program with windows, so this console program runs that one, waits, and returns its status.

#include <windows.h>

#include <cstdio>
#include <cwchar>

namespace {

// The program gets the same event, and decides when to end.
BOOL WINAPI keepWaiting(DWORD event) {
    if (event == CTRL_CLOSE_EVENT) // Returning would end this process, and so the program.
        Sleep(INFINITE);
    return TRUE;
}

// Ends the program if this process is killed, but not what the program opens, such as a browser.
void tieToThisProcess(HANDLE program) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK;
    const HANDLE job = CreateJobObjectW(nullptr, nullptr);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, program);
}

} // namespace

int main() {
    static wchar_t path[UNICODE_STRING_MAX_CHARS];
    const DWORD length = GetModuleFileNameW(nullptr, path, UNICODE_STRING_MAX_CHARS);
    if (lstrcmpiW(path + length - 3, L"exe") == 0) { // It would start itself without end.
        std::fputs("attention-table: this file must be named attention-table.com\n", stderr);
        return 1;
    }
    std::wmemcpy(path + length - 3, L"exe", 3);

    SetEnvironmentVariableW(L"ATTENTION_TABLE_AWAITED", L"1");
    SetConsoleCtrlHandler(keepWaiting, TRUE);
    STARTUPINFOW startup{.cb = sizeof startup,
                         .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                         .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                         .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                         .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION program{};
    if (!CreateProcessW(path, GetCommandLineW(), nullptr, nullptr, TRUE, CREATE_SUSPENDED, nullptr,
                        nullptr, &startup, &program)) {
        std::fprintf(stderr,
                     "attention-table: cannot start attention-table.exe, which must be in the "
                     "same folder (Windows error %lu)\n",
                     GetLastError());
        return 1;
    }
    tieToThisProcess(program.hProcess);
    ResumeThread(program.hThread);
    WaitForSingleObject(program.hProcess, INFINITE);
    DWORD status = 1;
    GetExitCodeProcess(program.hProcess, &status);
    return int(status);
}
