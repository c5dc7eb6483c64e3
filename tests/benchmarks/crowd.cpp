// Starts `movalab-cli serve` on loopback, lets a crowd of verifiers ask it in the same instant, and reports how many
// got the right verdict, how long that took, and the server's peak memory. It exits with 1 if anyone went without.

#include "benchmarks/process_memory.h"
#include "net/client.h"
#include "net/listening.h"
#include "support/toy_keys.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>

#include <cmath>
#include <sys/resource.h>

#include <iostream>
#include <latch>
#include <thread>

namespace movalab::test {
namespace {

struct Crowd {
    std::string_view kind;
    long signatureBits;
    long verifiers;
    /// Every verifier whose number is a multiple of this has a false signature.
    long denyEvery;
    /// The server's hard limit on open files, or 0 to leave it alone.
    rlim_t openFiles = 0;
};

Endpoint startServer(QProcess& server, const QTemporaryDir& home, const mova::Signer& signer, rlim_t openFiles)
{
    const QString keyPath = home.filePath(u"key.smova"_s);
    writeObject(keyPath, toJson(*signer.key()), IfExists::Refuse);
    qputenv("MOVALAB_HOME", home.path().toUtf8());
    server.setChildProcessModifier([openFiles] {
        if (const rlimit limit{openFiles, openFiles}; openFiles > 0) {
            setrlimit(RLIMIT_NOFILE, &limit);
        }
    });
    server.start(fromUtf8(MOVALAB_CLI), {u"serve"_s, u"--key"_s, keyPath, u"--listen"_s, u"127.0.0.1:0"_s});
    while (!server.canReadLine() && server.waitForReadyRead()) {
    }
    return Endpoint::parse(QString::fromUtf8(server.readLine()).section(u' ', -1));
}

bool measure(const Crowd& crowd)
{
    const mova::Signer signer = toySigner(crowd.kind, 2048, crowd.signatureBits);
    const QTemporaryDir home;
    QProcess server;
    const Remote remote{startServer(server, home, signer, crowd.openFiles)};

    std::latch ready(crowd.verifiers + 1);
    std::atomic<long> right = 0;
    std::vector<std::jthread> verifiers;
    verifiers.reserve(crowd.verifiers);
    for (long number = 0; number < crowd.verifiers; ++number) {
        const bool isFalse = number % crowd.denyEvery == 0;
        mova::Inquiry inquiry = (isFalse ? falseInquiry : trueInquiry)(signer, 1, number);
        inquiry.rounds = mova::defaultRounds(signer.publicKey());
        verifiers.emplace_back([&, inquiry, isFalse] {
            ready.arrive_and_wait();
            const mova::Outcome outcome = askRemote(remote, signer.publicKey(), inquiry).outcome;
            right += outcome == (isFalse ? mova::Outcome::Denied : mova::Outcome::Confirmed) ? 1 : 0;
        });
    }
    QElapsedTimer clock;
    clock.start();
    ready.arrive_and_wait();
    verifiers.clear();

    std::cout << crowd.kind << ", " << crowd.signatureBits << "-bit signatures"
              << (crowd.openFiles > 0 ? ", " + std::to_string(crowd.openFiles) + " files" : "") << ": " << right
              << " of " << crowd.verifiers << " verdicts in "
              << std::round(static_cast<double>(clock.elapsed()) / 100) / 10 << " s, peak "
              << qRound(mebibytesOf(server.processId(), u"VmHWM"_s)) << " MiB\n"
              << std::flush;
    server.kill();
    server.waitForFinished();
    return right == crowd.verifiers;
}

} // namespace
} // namespace movalab::test

int main(int argc, char** argv)
{
    using namespace movalab;
    const QCoreApplication application(argc, argv);
    std::ignore = affordableSockets(3000); // each verifier's thread needs a socket and a handle of its own
    bool allServed = true;
    for (const registry::KindEntry& kindEntry : registry::kinds()) {
        allServed &= test::measure({kindEntry.id, 20, 1000, 2});
    }
    allServed &= test::measure({"legendre", 128, 100, 1});
    allServed &= test::measure({"legendre", 20, 1000, 2, 256});
    return allServed ? 0 : 1;
}
