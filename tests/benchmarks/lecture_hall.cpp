// Measures the lecture hall in the real window, off screen.
//
// First 300 phones join and play. They are threads of a second process, which speak HTTP over loopback and verify with
// the engine. Then the real page confirms a signature of each kind, in a Chromium whose processor is slowed four times.

#include "app/gui/user.h"
#include "app/hall/browser.h"
#include "app/hall/open_hall.h"
#include "app/hall/phone.h"
#include "benchmarks/process_memory.h"
#include "hall/page_files.h"
#include "net/listening.h"
#include "storage/fingerprint.h"
#include "storage/keyring.h"

#include <QApplication>
#include <QSettings>

#include <sched.h>

#include <barrier>
#include <iostream>
#include <thread>

namespace movalab::test {
namespace {

constexpr int phoneCount = 300;

mova::Signer realSigner(std::string_view kind)
{
    return toySigner(kind, 2048);
}

/// Waits as the page does, until the activity is one that `isWanted` accepts.
QJsonObject awaitActivity(Phone& phone, const std::function<bool(const QJsonObject&)>& isWanted)
{
    for (QJsonObject state = phone.state();;) {
        if (const QJsonObject activity = state[u"activity"].toObject(); isWanted(activity)) {
            return activity;
        }
        state = phone.ask("/api/state/" + state[u"revision"].toString().toLatin1()).json();
    }
}

/// What one phone does. Each call of `finishPhase` says whether that phase went right, and waits for the next.
void attend(quint16 port, int number, const mova::PublicKey& key, const std::function<void(bool)>& finishPhase)
{
    Phone phone(port);
    const bool hasPage = std::ranges::all_of(hall::pageFiles().keys(),
                                             [&](const QByteArray& path) { return phone.ask(path).status == 200; });
    const bool isIn = phone.join(u"Student %1"_s.arg(number)).status == 200;
    const QJsonObject check = phone.activity();
    finishPhase(hasPage && isIn && phone.ask("/api/key/" + check[u"keyId"].toString().toLatin1()).status == 200);

    const int document = number % 4;
    const mova::Outcome outcome =
        phone.play("check", key, Phone::inquiryAbout(check[u"documents"][document], mova::defaultRounds(key)));
    finishPhase(outcome ==
                (hall::sampleDocuments().at(document).isTrue ? mova::Outcome::Confirmed : mova::Outcome::Denied));

    const QJsonObject liar = awaitActivity(phone, [](const QJsonObject& each) { return each[u"type"] == u"liar"_s; });
    const Key liarsKey = keyFromJson(JsonField(phone.ask("/api/key/" + liar[u"keyId"].toString().toLatin1()).json()));
    finishPhase(phone.play("liar", liarsKey.publicKey(), Phone::inquiryAbout(liar[u"document"], {1, 1})) !=
                mova::Outcome::Unfinished);

    awaitActivity(phone, [](const QJsonObject& each) { return each.contains(u"question"); });
    finishPhase(phone.vote(1, number % 2).status == 200);
}

/// The second process. It prints how many phones each phase went right for, and starts the next phase on a line of
/// input.
int runPhones(quint16 port, std::string_view kind)
{
    const mova::Signer signer = realSigner(kind);
    std::ignore = affordableSockets(3000); // each phone's thread needs a socket and handles of its own
    // Real phones have processors of their own, so these run only when the program leaves one free.
    const sched_param noPriority{};
    sched_setscheduler(0, SCHED_IDLE, &noPriority);
    std::atomic<int> right = 0;
    const auto report = [&right]() noexcept {
        std::cout << right.exchange(0) << '\n' << std::flush;
        std::cin.ignore(100, '\n');
    };
    std::barrier phase(phoneCount, report);
    std::vector<std::jthread> phones;
    phones.reserve(phoneCount);
    for (int number = 0; number < phoneCount; ++number) {
        phones.emplace_back([&, number] {
            phase.arrive_and_wait();
            attend(port, number, signer.publicKey(), [&](bool wentRight) {
                right += wentRight ? 1 : 0;
                phase.arrive_and_wait();
            });
        });
    }
    phones.clear();
    return 0;
}

int nextReport(QProcess& phones)
{
    QEventLoop loop;
    QObject::connect(&phones, &QProcess::readyReadStandardOutput, &loop, &QEventLoop::quit);
    QObject::connect(&phones, &QProcess::finished, &loop, &QEventLoop::quit);
    if (!phones.canReadLine() && phones.state() != QProcess::NotRunning) {
        loop.exec();
    }
    return phones.readLine().trimmed().toInt();
}

/// The window's process, for one kind of key.
int measureRoom(std::string_view kind)
{
    User user;
    std::ignore = Keyring(user.path({})).add(Key(realSigner(kind).key()));
    QSettings(user.path(u"settings.ini"_s), QSettings::IniFormat).setValue("hall/port", 0);
    user.restart();
    user.goTo(u"Lecture hall");
    user.await(u"How to join", fingerprint(realSigner(kind).publicKey().id()));
    user.click(u"Open the hall");
    user.await(u"How to join", u"QR code of");
    const QString port = QRegularExpression(uR"(127\.0\.0\.1:(\d+))"_s).match(user.read(u"How to join")).captured(1);
    user.project({1920, 1080});
    QProcess phones;
    phones.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    phones.start(QCoreApplication::applicationFilePath(), {u"phones"_s, fromUtf8(kind), port});
    std::ignore = nextReport(phones);

    QElapsedTimer sinceTick;
    qint64 longestStall = 0;
    QTimer ticks;
    QObject::connect(&ticks, &QTimer::timeout, &ticks,
                     [&] { longestStall = std::max(longestStall, sinceTick.restart()); });
    ticks.setTimerType(Qt::PreciseTimer);
    ticks.start(2);
    sinceTick.start();
    bool allWentRight = true;
    std::cout << kind << ':';
    for (const auto& [name, key] :
         {std::pair{"join", Qt::Key_J}, {"check", Qt::Key_C}, {"liar", Qt::Key_L}, {"vote", Qt::Key_V}}) {
        QElapsedTimer clock;
        clock.start();
        phones.write("\n");
        user.press(key);
        const int right = nextReport(phones);
        allWentRight = allWentRight && right == phoneCount;
        std::cout << ' ' << name << ' ' << right << " in " << clock.elapsed() << " ms,";
    }
    std::cout << " longest stall " << longestStall << " ms, peak memory "
              << std::lround(mebibytesOf(getpid(), u"VmHWM"_s)) << " MiB\n";
    phones.write("\n");
    phones.waitForFinished();
    return allWentRight ? 0 : 1;
}

/// The milliseconds from a tap on the document's button to the verdict's stamp, by the page's own clock.
double timeOfCheck(const Browser& browser, int document)
{
    const double time = browser
                            .run(uR"(
        const start = performance.now();
        document.querySelectorAll("section.card button")[%1].click();
        return new Promise((resolve) => new MutationObserver(() => {
            if (document.querySelector(".stamp.good, .stamp.bad")) resolve(performance.now() - start);
        }).observe(document.body, {childList: true, subtree: true}));)"_s.arg(document))
                            .toDouble();
    browser.tap(u"All documents"_s);
    return time;
}

void measurePage()
{
    qsizetype bytes = 0;
    for (const HttpResponse& file : hall::pageFiles()) {
        bytes += file.body.size();
    }
    std::cout << "The page has " << bytes << " bytes.\n";
    const Browser browser;
    browser.devTools(u"Emulation.setCPUThrottlingRate"_s, {{u"rate"_s, 4}});
    for (const registry::KindEntry& entry : registry::kinds()) {
        const OpenHall open(realSigner(entry.kind->id()));
        QElapsedTimer clock;
        clock.start();
        browser.join(open.port(), u"Alice"_s);
        browser.await(u"has checked the signer's key"_s);
        std::cout << entry.kind->id() << ": in after " << clock.elapsed() << " ms; slowest of five";
        for (const auto& [name, document] : {std::pair{"confirmations", 0}, {"denials", 1}}) {
            double slowest = 0;
            for (int run = 0; run < 5; ++run) {
                slowest = std::max(slowest, timeOfCheck(browser, document));
            }
            std::cout << ", " << name << ' ' << std::lround(slowest) << " ms";
        }
        std::cout << '\n' << std::flush;
    }
}

int runBenchmark(const QStringList& arguments)
{
    const std::string kind = arguments.value(2).toStdString();
    if (arguments.value(1) == u"phones") {
        return runPhones(arguments.value(3).toUShort(), kind);
    }
    if (arguments.value(1) == u"room") {
        return measureRoom(kind);
    }
    int failures = 0;
    // Each kind gets a process of its own, so that the peak memory is its own.
    for (const registry::KindEntry& entry : registry::kinds()) {
        failures +=
            QProcess::execute(QCoreApplication::applicationFilePath(), {u"room"_s, fromUtf8(entry.kind->id())}) == 0
                ? 0
                : 1;
    }
    measurePage();
    return failures == 0 ? 0 : 1;
}

} // namespace
} // namespace movalab::test

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    try {
        return movalab::test::runBenchmark(QCoreApplication::arguments());
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
