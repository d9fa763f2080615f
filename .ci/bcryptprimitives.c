// Rust's standard library takes its random numbers from this library of Windows 10, which Wine 8
// lacks. It serves only the tests, and is in no package.

#include <windows.h>

BOOLEAN WINAPI SystemFunction036(PVOID buffer, ULONG length);

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE buffer, SIZE_T length) {
    return SystemFunction036(buffer, (ULONG)length);
}
