#include "workflow/timing/machine.h"

#include "base/instructions.h"
#include "bench/experiments/sodium_reference.h"
#include "common/text.h"

#include <NTL/version.h>
#include <QSysInfo>
#include <QThread>
#include <gmp.h>
#include <openssl/crypto.h>

#include <array>
#include <ctime>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

#ifdef Q_PROCESSOR_X86
#include <cpuid.h>
#endif

namespace movalab {
namespace {

QString processorName()
{
#ifdef Q_PROCESSOR_X86
    constexpr unsigned firstBrandLeaf = 0x80000002;
    std::array<unsigned, 13> brand{}; // three leaves of four registers, and a terminator
    for (std::size_t leaf = 0; leaf < 3; ++leaf) {
        unsigned* part = &brand.at(4 * leaf);
        __get_cpuid(firstBrandLeaf + static_cast<unsigned>(leaf), part, part + 1, part + 2, part + 3);
    }
    return QString::fromLatin1(reinterpret_cast<const char*>(brand.data())).simplified();
#else
    return QSysInfo::currentCpuArchitecture();
#endif
}

} // namespace

QJsonObject describeMachine()
{
    return {{u"cpu"_s, processorName()},
            {u"architecture"_s, QSysInfo::currentCpuArchitecture()},
            {u"cores"_s, QThread::idealThreadCount()},
            {u"system"_s, QSysInfo::prettyProductName()}};
}

QJsonObject describeProgram()
{
    return {{u"version"_s, fromUtf8(MOVALAB_VERSION)},
            {u"compiler"_s, fromUtf8(MOVALAB_COMPILER)},
            {u"compilerFlags"_s, fromUtf8(MOVALAB_COMPILER_FLAGS)},
            {u"avx2"_s, bestInstructions() >= Instructions::Avx2},
            {u"instructions"_s, fromUtf8(nameOf(bestInstructions()))},
            {u"gmp"_s, fromUtf8(gmp_version)},
            {u"ntl"_s, fromUtf8(NTL_VERSION)},
            {u"openssl"_s, fromUtf8(OpenSSL_version(OPENSSL_VERSION_STRING))},
            {u"libsodium"_s, fromUtf8(bench::sodiumVersion())},
            {u"qt"_s, fromUtf8(qVersion())}};
}

double physicalMemoryBytes()
{
#ifdef Q_OS_WIN
    MEMORYSTATUSEX status{};
    status.dwLength = sizeof status;
    GlobalMemoryStatusEx(&status);
    return static_cast<double>(status.ullTotalPhys);
#else
    return static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
#endif
}

std::chrono::duration<double> threadProcessorTime()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

} // namespace movalab
