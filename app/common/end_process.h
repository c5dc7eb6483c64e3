#pragma once

#include <QtGlobal>

#include <cstdio>
#include <cstdlib>

namespace movalab {

/// The last thing that main() does, once all its objects are gone. Returns the status, unless it has ended the process.
[[nodiscard]] inline int endProcess(int status)
{
#ifdef Q_OS_WIN
    // After worker threads have run, the exit handler of MinGW's thread library can wait for ever on a lock of its own.
    // No static object has anything to save, so the exit handlers are skipped.
    std::fflush(nullptr);
    std::_Exit(status);
#else
    return status;
#endif
}

} // namespace movalab
