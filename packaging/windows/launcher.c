/* glasshouse.com: runs the .exe of its own name, waits for it, and gives its exit status.
 *
 * A program that opens no console is also one that a prompt does not wait for. This one is a console program, and cmd
 * and PowerShell find a .com before an .exe, so `glasshouse check` behaves as any other command does. */

#include <stdio.h>
#include <wchar.h>
#include <windows.h>

static PROCESS_INFORMATION child;

/* The program hears Ctrl+C too, and decides what to do. If the console is closing, it needs time to save. */
static BOOL WINAPI outlive_the_program(DWORD event) {
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        WaitForSingleObject(child.hProcess, INFINITE);
    return TRUE;
}

/* So that whoever kills this process kills the program. */
static void tie_to_this_process(HANDLE process) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {0};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    HANDLE job = CreateJobObjectW(NULL, NULL);
    if (job && SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits))
        AssignProcessToJobObject(job, process);
}

int main(void) {
    static wchar_t program[32768];
    DWORD length = GetModuleFileNameW(NULL, program, ARRAYSIZE(program));
    if (length < 4 || length == ARRAYSIZE(program) || _wcsicmp(program + length - 4, L".com") != 0) {
        fputs("glasshouse: this launcher's name must end in .com\n", stderr);
        return 1;
    }
    wcscpy(program + length - 4, L".exe");

    STARTUPINFOW startup = {
        .cb = sizeof startup,
        .dwFlags = STARTF_USESTDHANDLES,
        .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
        .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
        .hStdError = GetStdHandle(STD_ERROR_HANDLE),
    };
    if (!CreateProcessW(program, GetCommandLineW(), NULL, NULL, TRUE, CREATE_SUSPENDED, NULL, NULL, &startup, &child)) {
        DWORD error = GetLastError();
        fprintf(stderr, "glasshouse: %ls: cannot be started (os error %lu); it must be beside the .com\n", program, error);
        return 1;
    }
    SetConsoleCtrlHandler(outlive_the_program, TRUE);
    tie_to_this_process(child.hProcess);
    ResumeThread(child.hThread);

    DWORD status = 1;
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
    return (int)status;
}
