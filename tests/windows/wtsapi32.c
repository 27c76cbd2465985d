/* Stands in for the lock state of wtsapi32.dll, which Wine lacks. The session is locked while the
   file that FAKE_LOCK_PATH names exists. The structure is declared as in Microsoft's WtsApi32.h. */
#include <stdlib.h>
#include <windows.h>

enum { WTSSessionInfoEx = 25, WTS_SESSIONSTATE_LOCK = 0, WTS_SESSIONSTATE_UNLOCK = 1 };

typedef struct {
    DWORD Level;
    struct {
        ULONG SessionId;
        int SessionState;
        LONG SessionFlags;
        WCHAR WinStationName[33], UserName[21], DomainName[18];
        LARGE_INTEGER Times[5];
        DWORD Counters[6];
    } Data;
} WTSINFOEXW;

__declspec(dllexport) BOOL WINAPI WTSQuerySessionInformationW(
    HANDLE server, DWORD session_id, int info_class, WTSINFOEXW **info, DWORD *byte_count) {
    if (server || session_id != (DWORD)-1 || info_class != WTSSessionInfoEx) return FALSE;
    BOOL is_locked = GetFileAttributesW(_wgetenv(L"FAKE_LOCK_PATH")) != INVALID_FILE_ATTRIBUTES;
    *info = calloc(1, *byte_count = sizeof **info);
    (*info)->Level = (*info)->Data.SessionId = 1;
    (*info)->Data.SessionFlags = is_locked ? WTS_SESSIONSTATE_LOCK : WTS_SESSIONSTATE_UNLOCK;
    return TRUE;
}

__declspec(dllexport) void WINAPI WTSFreeMemory(void *memory) { free(memory); }
