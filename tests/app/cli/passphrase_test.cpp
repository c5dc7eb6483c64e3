#include "app/cli/command_line.h"
#include "common/text.h"
#include "support/suite.h"

#include <QDirIterator>
#include <QStringEncoder>

#ifdef Q_OS_LINUX
#include <csignal>
#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace movalab::test {

class PassphraseTest : public QObject {
    Q_OBJECT

    /// Puts in the locked key k.smova, its passphrase's file `right`, and a document `doc` with its signature.
    static void prepare(const CommandLine& cli)
    {
        put(cli.path("k.smova"), contentOf(samplePath(u"v2/dlog.smova"_s)));
        put(cli.path("k.pmova"), contentOf(samplePath(u"v1/dlog.pmova"_s)));
        put(cli.path("doc"), contentOf(samplePath(u"v1/message.txt"_s)));
        put(cli.path("doc.movasig"), contentOf(samplePath(u"v1/dlog.movasig"_s)));
        put(cli.path("right"), "café au lait\n");
        put(cli.path("wrong"), "tea\n");
    }

    static bool anyFileHasTheSecret(const CommandLine& cli)
    {
        const QByteArray rootKey =
            QJsonValue(jsonOf(samplePath(u"v1/dlog.smova"_s)))[u"secret"][u"rootKey"].toString().toUtf8();
        QDirIterator files(cli.path(""), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
        while (files.hasNext()) {
            if (contentOf(files.next()).contains(rootKey)) {
                return true;
            }
        }
        return false;
    }

private slots:
    void everyCommandThatNeedsTheSecretNeedsThePassphrase()
    {
        const CommandLine cli;
        prepare(cli);
        for (const QByteArray command :
             {"sign --force --key k.smova doc", "check --key k.smova doc", "batch --key k.smova doc",
              "convert --key k.smova --out converted.movasig doc", "inspect --show-secrets k.smova",
              "cheat --key k.smova --strategy confirm-false --runs 5"}) {
            const CommandLine::Finished missing = cli(command, "café au lait\n");
            QVERIFY2(missing.status == 2 && missing.err.contains(u"--passphrase-file"), qPrintable(missing.err));
            const CommandLine::Finished wrong = cli(command + " --passphrase-file wrong");
            QVERIFY2(wrong.status == 2 && wrong.err.contains(u"passphrase is wrong"), qPrintable(wrong.err));
            QCOMPARE(cli(command + " --passphrase-file right").status, 0);
        }
        QCOMPARE(cli("serve --key k.smova --listen 127.0.0.1:0").status, 2);
        QVERIFY(!anyFileHasTheSecret(cli));
    }

    void aLockedKeyServesAsAPublicOne()
    {
        const CommandLine cli;
        prepare(cli);
        put(cli.path("converted.movasig"), contentOf(samplePath(u"v1/dlog-converted.movasig"_s)));
        QCOMPARE(cli("verify --key k.smova --signature converted.movasig doc").status, 0);
        QCOMPARE(cli("inspect --json k.smova")[u"locked"], true);
        const Serving signer(cli, "--passphrase-file right");
        QCOMPARE(cli("ask --key k.smova --connect " + signer.address + " doc").status, 0);
    }

    void thePassphraseIsTheFirstLineHoweverItWasSaved()
    {
        const CommandLine cli;
        prepare(cli);
        const auto unlockWith = [&cli](const QByteArray& content) {
            put(cli.path("file"), content);
            return cli("inspect --passphrase-file file k.smova");
        };
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        for (const QByteArray& content : QByteArrayList{"café au lait",
                                                        "\xEF\xBB\xBF"
                                                        "café au lait\r\nmore\r\n",
                                                        "café au lait\r", utf16(u"café au lait\r\n"_s)}) {
            QCOMPARE(unlockWith(content).status, 0);
        }
        QVERIFY(unlockWith("café au lait \n").err.contains(u"ends with a space"));
        QVERIFY(unlockWith("caf\xE9 au lait\n").err.contains(u"UTF-8"));
        QVERIFY(unlockWith("\ncafé au lait\n").err.contains(u"first line"));
        QVERIFY(unlockWith(QByteArray(100'000, 'x')).err.contains(u"first line"));
    }

    void aNewKeyCanBeLockedFromTheStart()
    {
        const CommandLine cli;
        prepare(cli);
        QCOMPARE(cli("keygen --kind legendre --bits 64 --out new --passphrase-file right").status, 0);
        QVERIFY(!jsonOf(cli.path("new.smova")).contains(u"secret"));
        QCOMPARE(jsonOf(cli.path("new.pmova"))[u"version"], 1);
        QCOMPARE(cli("sign --force --key new.smova --passphrase-file right doc").status, 0);
    }

    void aPassphraseIsChangedAndRemoved()
    {
        const CommandLine cli;
        prepare(cli);
        put(cli.path("new"), "tea with lemon");
        QCOMPARE(cli("passphrase --key k.smova --passphrase-file wrong --remove").status, 2);
        QCOMPARE(cli("passphrase --key k.pmova --new-passphrase-file new").status, 2);
        QCOMPARE(cli("passphrase --key k.smova --passphrase-file right --new-passphrase-file new").status, 0);
        QVERIFY(!anyFileHasTheSecret(cli));
        QCOMPARE(cli("passphrase --key k.smova --passphrase-file right --remove").status, 2);
        QCOMPARE(cli("passphrase --key k.smova --passphrase-file new --remove").status, 0);
        QCOMPARE(jsonOf(cli.path("k.smova")), jsonOf(samplePath(u"v1/dlog.smova"_s)));
        QVERIFY(anyFileHasTheSecret(cli));
    }

#ifdef Q_OS_LINUX
    void aKillInTheMiddleOfAChangeLeavesTheOldFile()
    {
        const CommandLine cli;
        prepare(cli);
        // The system kills the program at the moment when it writes past this size.
        const auto limitFiles = [] {
            const rlimit size{600, 600};
            const rlimit noCoreDump{0, 0};
            setrlimit(RLIMIT_FSIZE, &size);
            setrlimit(RLIMIT_CORE, &noCoreDump);
            std::ignore = std::signal(SIGXFSZ, SIG_DFL);
        };
        const auto process =
            cli.start("passphrase --key k.smova --passphrase-file right --new-passphrase-file wrong", limitFiles);
        QCOMPARE(CommandLine::finish(*process).status, -1);
        QCOMPARE(contentOf(cli.path("k.smova")), contentOf(samplePath(u"v2/dlog.smova"_s)));
        QVERIFY(!anyFileHasTheSecret(cli));
    }

    void aTerminalIsAskedWithoutAnEcho()
    {
        const CommandLine cli;
        prepare(cli);
        QFile terminal;
        QVERIFY(terminal.open(posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK), QFile::ReadWrite | QFile::Unbuffered,
                              QFile::AutoCloseHandle));
        std::array<char, 64> name{};
        QVERIFY(unlockpt(terminal.handle()) == 0 && ptsname_r(terminal.handle(), name.data(), name.size()) == 0);
        const auto process = cli.start("check --key k.smova doc", [&name] {
            setsid();
            dup2(open(name.data(), O_RDWR), STDIN_FILENO);
        });
        QVERIFY(process->waitForStarted());
        QByteArray shown;
        const auto showsPrompt = [&] { return (shown += terminal.read(1000)).contains("Passphrase for k.smova"); };
        QVERIFY(QTest::qWaitFor(showsPrompt, 60'000));
        QTest::qWait(500); // The echo is switched off just after the prompt.
        terminal.write("café au lait\n");
        QCOMPARE(CommandLine::finish(*process).status, 0);
        QVERIFY(!terminal.read(1000).contains("lait"));
    }
#endif
};

MOVALAB_SUITE(PassphraseTest);

} // namespace movalab::test

#include "passphrase_test.moc"
