// Times how long the walkthrough takes from a key press to the finished picture: `stage_drawing [BITS]`.
// It steps through a confirmation and a denial for each kind of key, in a window of 1920 × 1080 pixels.

#include "gui/panels/walkthrough/walkthrough_panel.h"
#include "gui/widgets/appearance.h"
#include "gui/widgets/stage/stage.h"
#include "gui/widgets/step_controls.h"
#include "registry/registry.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QTest>

#include <iomanip>
#include <iostream>

namespace movalab::test {
namespace {

constexpr int repetitions = 5;
constexpr int passes = 5;
constexpr std::size_t stepCount = 9;

/// The median time of the slowest step, in milliseconds. It covers working out what the step shows, and painting the
/// whole panel.
double slowestStep(WalkthroughPanel& panel)
{
    std::array<std::vector<double>, stepCount> times;
    for (int repetition = 0; repetition < repetitions; ++repetition) {
        for (std::size_t step = 0; step < stepCount; ++step) {
            QElapsedTimer timer;
            timer.start();
            emit panel.stepControls()->moved(step);
            panel.repaint();
            times.at(step).push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
            QCoreApplication::processEvents();
        }
    }
    double slowest = 0;
    for (std::vector<double>& ofStep : times) {
        std::ranges::sort(ofStep);
        slowest = std::max(slowest, ofStep[repetitions / 2]);
    }
    return slowest;
}

/// A shared machine runs at changing speeds, so the best of several passes is reported.
double bestPass(WalkthroughPanel& panel)
{
    std::array<double, passes> times{};
    std::ranges::generate(times, [&panel] { return slowestStep(panel); });
    return std::ranges::min(times);
}

void report(WalkthroughPanel& panel, const RunSetup& setup)
{
    panel.setState({setup});
    const QList<QWidget*> parts = panel.findChildren<QWidget*>();
    const auto* stage = static_cast<const Stage*>(
        *std::ranges::find_if(parts, [](const QWidget* part) { return dynamic_cast<const Stage*>(part); }));
    if (!QTest::qWaitFor([stage] { return stage->stepView().has_value(); }, 600'000)) {
        throw std::runtime_error("the run was not played");
    }
    const auto toggleNumbers = [&panel] {
        (*std::ranges::find(panel.presenterActions(), QKeySequence(Qt::Key_D), &QAction::shortcut))->trigger();
    };
    std::cout << std::setw(10) << bestPass(panel);
    toggleNumbers();
    std::cout << std::setw(10) << bestPass(panel);
}

} // namespace
} // namespace movalab::test

int main(int argc, char** argv)
try {
    using namespace movalab;
    const QApplication application(argc, argv);
    const long bits = QApplication::arguments().value(1, u"2048"_s).toLong();
    const QTemporaryDir home;
    KeyList keys(home.path(), nullptr);
    Appearance{.zoom = 187}.apply(); // the projector's type at this size
    Motion::setEnabled(false);       // so that each picture is the complete one
    WalkthroughPanel panel(keys);
    panel.setPresenting(true);
    panel.resize(1920, 1080);
    panel.show();

    std::cout << "Slowest step in ms      confirmation              denial\n"
              << "kind              overview   numbers  overview   numbers\n"
              << std::fixed << std::setprecision(1);
    for (const registry::KindEntry& entry : registry::kinds()) {
        RunSetup setup{.preset = Preset::Real,
                       .key = std::make_shared<mova::SecretKey>(mova::SecretKey::generate({entry.kind, bits}))};
        std::cout << std::left << std::setw(16) << entry.id << std::right;
        test::report(panel, setup);
        setup.alteredDocument = altered(setup.document);
        test::report(panel, setup);
        std::cout << '\n' << std::flush;
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
