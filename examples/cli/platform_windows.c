#include "platform.h"

#ifdef _WIN32

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include <windows.h>

#include <aclapi.h>
#include <sddl.h>
#include <shellapi.h>

enum { LONGEST_PATH = 4096, RETRY_MILLISECONDS = 20, MOST_REFUSALS = 100 };

typedef struct {
    wchar_t text[LONGEST_PATH];
} WidePath;

/* A path that cannot be converted, or is too long, comes out empty, which names no file. */
static WidePath widen(const char *path) {
    WidePath wide;
    if (MultiByteToWideChar(CP_UTF8, 0, path, -1, wide.text, LONGEST_PATH) <= 0)
        wide.text[0] = L'\0';
    return wide;
}

static WidePath ending_in(WidePath path, const wchar_t *ending) {
    size_t length = wcslen(path.text), more = wcslen(ending) + 1;
    if (length > 0 && length + more <= LONGEST_PATH)
        wmemcpy(path.text + length, ending, more);
    else
        path.text[0] = L'\0';
    return path;
}

static bool failed(void) {
    DWORD cause = GetLastError();
    if (cause == ERROR_FILE_NOT_FOUND || cause == ERROR_PATH_NOT_FOUND)
        errno = ENOENT;
    else if (cause == ERROR_ACCESS_DENIED || cause == ERROR_SHARING_VIOLATION)
        errno = EACCES;
    else
        errno = cause == ERROR_DISK_FULL ? ENOSPC : EIO;
    return false;
}

static HANDLE handle_of(FILE *stream) {
    return (HANDLE)_get_osfhandle(_fileno(stream));
}

static void prepare_output(FILE *stream) {
    DWORD mode = 0;
    if (GetConsoleMode(handle_of(stream), &mode))
        SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    else
        _setmode(_fileno(stream), _O_BINARY); /* the same bytes as on any other system */
}

void platform_start(int *argc, char ***argv) {
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
    prepare_output(stdout);
    prepare_output(stderr);
    if (!platform_columns(stdin))
        _setmode(_fileno(stdin), _O_BINARY);

    int count = 0;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    char **narrow = wide ? calloc((size_t)count + 1, sizeof *narrow) : NULL;
    for (int i = 0; narrow && i < count; i++) {
        int size = WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, NULL, 0, NULL, NULL);
        narrow[i] = calloc((size_t)size + 1, 1);
        if (!narrow[i])
            exit(EXIT_FAILURE);
        WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, narrow[i], size, NULL, NULL);
    }
    if (narrow) {
        *argc = count;
        *argv = narrow;
    }
    LocalFree(wide);
}

FILE *platform_open(const char *path) {
    WidePath wide = widen(path);
    return _wfopen(wide.text, L"rb");
}

bool platform_exists(const char *path) {
    WidePath wide = widen(path);
    return GetFileAttributesW(wide.text) != INVALID_FILE_ATTRIBUTES;
}

bool platform_is_plain_file(const char *path) {
    WidePath wide = widen(path);
    DWORD attributes = GetFileAttributesW(wide.text);
    return attributes != INVALID_FILE_ATTRIBUTES &&
           !(attributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_DEVICE));
}

static HANDLE open_to_ask(const wchar_t *path) {
    return CreateFileW(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, 0, NULL);
}

/* The full path of an open file, with its links followed. */
static bool find_path(HANDLE file, WidePath *path) {
    DWORD length = GetFinalPathNameByHandleW(file, path->text, LONGEST_PATH, 0);
    return length > 0 && length < LONGEST_PATH;
}

/* Where a path leads. One that leads to no file is only made full. */
static WidePath find_target(const char *path) {
    WidePath given = widen(path), target;
    HANDLE file = open_to_ask(given.text);
    bool found = file != INVALID_HANDLE_VALUE && find_path(file, &target);
    if (file != INVALID_HANDLE_VALUE)
        CloseHandle(file);
    return found || _wfullpath(target.text, given.text, LONGEST_PATH) ? target : given;
}

bool platform_same_file(const char *a, const char *b) {
    WidePath first = find_target(a), second = find_target(b);
    return _wcsicmp(first.text, second.text) == 0;
}

bool platform_is_output(const char *path) {
    WidePath named = find_target(path), open;
    return find_path(handle_of(stdout), &open) && _wcsicmp(named.text, open.text) == 0;
}

bool platform_is_absolute(const char *path) {
    return path[0] == '/' || path[0] == '\\' || (path[0] && path[1] == ':');
}

size_t platform_folder_length(const char *path) {
    size_t length = strlen(path);
    while (length > 0 && !strchr("/\\:", path[length - 1]))
        length--;
    return length;
}

/* The lock is a file that only one process can have open, and that goes when it is closed. */
struct Lock {
    WidePath path, new_path;
    HANDLE file;
};

Lock *platform_lock(const char *path, bool wait) {
    Lock *lock = malloc(sizeof *lock);
    if (!lock)
        return NULL;
    lock->path = find_target(path);
    lock->new_path = ending_in(lock->path, L".warprep-new");
    WidePath lock_path = ending_in(lock->path, L".warprep-lock");
    /* A file that is being deleted is refused just as one in a forbidden folder is. */
    for (int refusals = 0; refusals < MOST_REFUSALS; Sleep(RETRY_MILLISECONDS)) {
        lock->file = CreateFileW(lock_path.text, GENERIC_WRITE, 0, NULL, OPEN_ALWAYS,
                                 FILE_FLAG_DELETE_ON_CLOSE, NULL);
        if (lock->file != INVALID_HANDLE_VALUE)
            return lock;
        DWORD cause = GetLastError();
        failed();
        if (cause == ERROR_SHARING_VIOLATION)
            errno = EAGAIN;
        else
            refusals += cause == ERROR_ACCESS_DENIED ? 1 : MOST_REFUSALS;
        if (!wait)
            break;
    }
    free(lock);
    return NULL;
}

void platform_unlock(Lock *lock) {
    DeleteFileW(lock->new_path.text);
    CloseHandle(lock->file);
    free(lock);
}

bool platform_is_stream(const Lock *lock) {
    (void)lock;
    return false;
}

/* A descriptor, for LocalFree(), that lets nobody but this process's user open a file. */
static bool describe_private(PSECURITY_DESCRIPTOR *descriptor) {
    union {
        TOKEN_USER user;
        char room[sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE];
    } about;
    HANDLE token = NULL;
    DWORD size = 0;
    char *user = NULL, rule[256];
    if (!OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token))
        return false;
    bool known = GetTokenInformation(token, TokenUser, &about, sizeof about, &size) &&
                 ConvertSidToStringSidA(about.user.User.Sid, &user);
    CloseHandle(token);
    if (!known)
        return false;
    snprintf(rule, sizeof rule, "D:P(A;;FA;;;%s)", user);
    LocalFree(user);
    return ConvertStringSecurityDescriptorToSecurityDescriptorA(rule, SDDL_REVISION_1, descriptor,
                                                                NULL);
}

bool platform_stage(const Lock *lock, const char *text, Access access) {
    const wchar_t *path = lock->new_path.text;
    SECURITY_ATTRIBUTES security = {.nLength = sizeof security};
    bool inherits =
        access != FOR_OWNER_ALONE &&
        GetNamedSecurityInfoW(lock->path.text, SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, NULL,
                              NULL, NULL, NULL, &security.lpSecurityDescriptor) == ERROR_SUCCESS;
    if (!inherits && access != FOR_ANYONE && !describe_private(&security.lpSecurityDescriptor))
        return failed();
    DeleteFileW(path); /* left by a process that was killed */
    HANDLE file = CreateFileW(path, GENERIC_WRITE, 0, &security, CREATE_NEW, 0, NULL);
    DWORD count = 0;
    bool written =
        (file != INVALID_HANDLE_VALUE && WriteFile(file, text, (DWORD)strlen(text), &count, NULL) &&
         FlushFileBuffers(file)) ||
        failed();
    if (file != INVALID_HANDLE_VALUE)
        CloseHandle(file);
    LocalFree(security.lpSecurityDescriptor);
    return written;
}

bool platform_commit(const Lock *lock) {
    /* The move is refused for as long as somebody is reading the old file. */
    for (int refusals = 0; refusals < MOST_REFUSALS; refusals++) {
        if (MoveFileExW(lock->new_path.text, lock->path.text,
                        MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
            return true;
        failed();
        Sleep(RETRY_MILLISECONDS);
    }
    return false;
}

int platform_processors(void) {
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return (int)system.dwNumberOfProcessors;
}

typedef struct {
    void (*work)(void *jobs, int index);
    void *jobs;
    HANDLE thread;
    int index;
} Worker;

static DWORD WINAPI run_worker(void *argument) {
    const Worker *worker = argument;
    worker->work(worker->jobs, worker->index);
    return 0;
}

void platform_run_all(void (*work)(void *jobs, int index), void *jobs, int count) {
    Worker workers[MOST_THREADS];
    for (int i = 1; i < count; i++) {
        workers[i] = (Worker){.work = work, .jobs = jobs, .index = i};
        workers[i].thread = CreateThread(NULL, 0, run_worker, &workers[i], 0, NULL);
    }
    work(jobs, 0);
    for (int i = 1; i < count; i++) {
        if (workers[i].thread) {
            WaitForSingleObject(workers[i].thread, INFINITE);
            CloseHandle(workers[i].thread);
        } else {
            work(jobs, i);
        }
    }
}

double platform_seconds(void) {
    return (double)GetTickCount64() / 1000;
}

const char platform_quote[] = "\"", platform_inner_quote[] = "\"\"";

int platform_columns(FILE *stream) {
    DWORD mode = 0;
    CONSOLE_SCREEN_BUFFER_INFO screen;
    if (!GetConsoleMode(handle_of(stream), &mode))
        return 0;
    return GetConsoleScreenBufferInfo(handle_of(stream), &screen) ? screen.dwSize.X : 80;
}

static struct {
    const char *text;
    HANDLE file;
} last_words;

static BOOL WINAPI interrupted(DWORD event) {
    (void)event;
    DWORD count = 0;
    WriteFile(last_words.file, last_words.text, (DWORD)strlen(last_words.text), &count, NULL);
    return FALSE;
}

void platform_on_interrupt(FILE *stream, const char *text) {
    if (text) {
        last_words.text = text;
        last_words.file = handle_of(stream);
    }
    SetConsoleCtrlHandler(interrupted, text != NULL);
}

#endif
