#include "cli/figure_options.h"

#include "cli/drawing_host.h"
#include "common/typed_path.h"
#include "render/export/results_export.h"

namespace movalab {

namespace {

FigureSettings::Text figureTextOf(const Invocation& invocation, const QString& option)
{
    const QString leftOut = invocation.has(u"plain"_s) ? u"plain"_s : u"no-"_s + option;
    if (invocation.has(option) && invocation.has(leftOut)) {
        throw UserError(Tr::tr("Give either --%1 or --%2, not both.").arg(option, leftOut));
    }
    if (invocation.text(option).size() > FigureSettings::mostCharacters) {
        throw UserError(Tr::tr("--%1 may have at most %2 characters.").arg(option).arg(FigureSettings::mostCharacters));
    }
    return {!invocation.has(leftOut), invocation.text(option)};
}

FigureSettings figureSettingsOf(const Invocation& invocation)
{
    using Settings = FigureSettings;
    Settings settings{.title = figureTextOf(invocation, u"title"_s),
                      .caption = figureTextOf(invocation, u"caption"_s),
                      .showsColumns = !invocation.has(u"marks-only"_s),
                      .columns = invocation.commaList(u"columns"_s)};
    if (invocation.has(u"preset"_s)) {
        const std::optional<FigurePreset> preset =
            figurePresetNames.valueOf(invocation.text(u"preset"_s).trimmed().toLower());
        if (!preset) {
            throw UserError(Tr::tr("--preset must be one of %1.").arg(figurePresetNames.names().join(u", ")));
        }
        settings.apply(*preset);
    }
    const auto choose = [&invocation](auto& setting, const QString& option, int least, int most) {
        if (const std::optional<long> value = invocation.integerIn(option, least, most)) {
            setting = static_cast<int>(*value);
        }
    };
    choose(settings.widthMillimetres, u"width"_s, Settings::leastMillimetres, Settings::mostMillimetres);
    choose(settings.heightMillimetres, u"height"_s, Settings::leastHeightMillimetres, Settings::mostMillimetres);
    choose(settings.fontPoints, u"font-size"_s, Settings::leastPoints, Settings::mostPoints);
    return settings;
}

} // namespace

QList<QCommandLineOption> FigureOptions::options()
{
    return {
        {u"out"_s, Tr::tr("A .png, .svg, .pdf, .pgf (pgfplots), .tex (table), .csv or .json file; may be repeated."),
         u"FILE"_s},
        {u"preset"_s, Tr::tr("A figure's size and type: slide (16:9), column (85 mm) or page (160 mm)."), u"NAME"_s},
        {u"width"_s, Tr::tr("A figure's width. Default: 260."), u"MM"_s},
        {u"height"_s, Tr::tr("A figure's height. Default: what its content needs."), u"MM"_s},
        {u"font-size"_s, Tr::tr("A figure's type size. Default: 10."), u"POINTS"_s},
        {u"title"_s, Tr::tr("Your own title."), u"TEXT"_s},
        {u"caption"_s, Tr::tr("Your own caption."), u"TEXT"_s},
        {u"no-title"_s, Tr::tr("Leave out the title.")},
        {u"no-caption"_s, Tr::tr("Leave out the caption.")},
        {u"plain"_s, Tr::tr("Leave out the title and the caption.")},
        {u"marks-only"_s, Tr::tr("Leave out the columns beside a figure's marks, so that its axis is longer.")},
        {u"columns"_s, Tr::tr("The columns of a LaTeX table, such as median,interval. Default: as many as fit."),
         u"ID,ID..."_s}};
}

FigureOptions::FigureOptions(const Invocation& invocation, const ExportableResult& planned)
    : m_paths(invocation.all(u"out"_s)), m_settings(figureSettingsOf(invocation))
{
    for (QString& path : m_paths) {
        path = typedOutputPath(path);
        checkExportable(planned, m_settings, path);
    }
    // Figures are written last, since only they can still be refused, if their labels do not fit.
    std::ranges::partition(m_paths, [](const QString& path) { return !exportFormatOf(path).draws(); });
}

void FigureOptions::write(const ExportableResult& exportable, Reply& reply) const
{
    std::optional<DrawingHost> application;
    for (const QString& path : m_paths) {
        if (exportFormatOf(path).draws() && !application) {
            application.emplace();
        }
        reply.attempt([&] {
            exportResult(exportable, m_settings, path);
            reply.notes << concessionsOf(exportFormatOf(path), exportable, m_settings);
        });
    }
    reply.notes.removeDuplicates();
}

} // namespace movalab
