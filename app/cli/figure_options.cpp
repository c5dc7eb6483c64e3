#include "cli/figure_options.h"

#include "cli/drawing_host.h"
#include "common/typed_path.h"
#include "render/export/results_export.h"

namespace movalab {

QList<QCommandLineOption> FigureOptions::options()
{
    return {{u"out"_s, Tr::tr("A .png, .svg, .pdf, .csv, .tex or .json file; may be repeated."), u"FILE"_s},
            {u"width"_s, Tr::tr("A figure's width. Default: 260."), u"MM"_s},
            {u"font-size"_s, Tr::tr("A figure's type size. Default: 10."), u"POINTS"_s},
            {u"plain"_s, Tr::tr("Leave out the title and the caption.")}};
}

FigureOptions::FigureOptions(const Invocation& invocation, const ExportableResult& planned)
    : m_paths(invocation.all(u"out"_s)), m_settings{.annotated = !invocation.has(u"plain"_s)}
{
    const auto choose = [&invocation](int& setting, const QString& option, int least, int most) {
        setting = static_cast<int>(invocation.integerIn(option, least, most).value_or(setting));
    };
    choose(m_settings.widthMillimetres, u"width"_s, FigureSettings::leastMillimetres, FigureSettings::mostMillimetres);
    choose(m_settings.fontPoints, u"font-size"_s, FigureSettings::leastPoints, FigureSettings::mostPoints);
    for (QString& path : m_paths) {
        path = typedOutputPath(path);
        checkExportable(planned, path);
    }
    // Figures are written last, since only they can still be refused, if their labels do not fit.
    std::ranges::partition(m_paths, [](const QString& path) { return !exportFormatOf(path).draws; });
}

void FigureOptions::write(const ExportableResult& exportable, Reply& reply) const
{
    std::optional<DrawingHost> application;
    for (const QString& path : m_paths) {
        if (exportFormatOf(path).draws && !application) {
            application.emplace();
        }
        reply.attempt([&] { exportResult(exportable, m_settings, path); });
    }
}

} // namespace movalab
