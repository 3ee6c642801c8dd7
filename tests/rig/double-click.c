/* Starts a Windows program as Explorer does, from a process with no console and no standard streams. Gives its exit
 * status. A console program that is started so opens a console's window.
 * usage: double-click PROGRAM [ARGUMENT...] */

#include <windows.h>

int wmain(int count, wchar_t **words) {
    static wchar_t line[32768];
    for (int word = 1; word < count; word++)
        lstrcatW(lstrcatW(lstrcatW(line, L"\""), words[word]), L"\" ");
    FreeConsole();
    SetStdHandle(STD_INPUT_HANDLE, NULL);
    SetStdHandle(STD_OUTPUT_HANDLE, NULL);
    SetStdHandle(STD_ERROR_HANDLE, NULL);

    STARTUPINFOW startup = {.cb = sizeof startup};
    PROCESS_INFORMATION child;
    DWORD status = 99;
    if (CreateProcessW(NULL, line, NULL, NULL, FALSE, CREATE_NEW_CONSOLE, NULL, NULL, &startup, &child)) {
        WaitForSingleObject(child.hProcess, INFINITE);
        GetExitCodeProcess(child.hProcess, &status);
    }
    return (int)status;
}
