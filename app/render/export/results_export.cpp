#include "render/export/results_export.h"

#include "render/export/figure.h"
#include "render/export/latex_table.h"
#include "render/export/pgfplots_export.h"
#include "storage/safe_write.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImage>

namespace movalab {
namespace {

QByteArray pngOf(const ExportableResult& exportable, const FigureSettings& settings)
{
    QBuffer buffer;
    imageOf(exportable, settings).save(&buffer, "PNG");
    return buffer.data();
}

std::optional<Format> ownFormatOf(const ExportableResult& exportable, const QString& path)
{
    return exportFormatOf(path).ending == u"json" ? exportable.jsonFormat() : std::nullopt;
}

} // namespace

QImage imageOf(const ExportableResult& exportable, const FigureSettings& settings)
{
    return Figure(exportable.chart(), settings).image();
}

QStringList concessionsOf(const ExportFormat& format, const ExportableResult& exportable,
                          const FigureSettings& settings)
{
    if (format.content == ExportFormat::Content::Table && isLatexTableSplit(exportable, settings)) {
        return {Tr::tr("These columns are too wide for one table, so some go into a further one. To avoid that, choose "
                       "fewer columns or a greater width.")};
    }
    return format.draws() ? Figure(exportable.chart(), settings).concessions() : QStringList();
}

const std::vector<ExportFormat>& exportFormats()
{
    using enum ExportFormat::Content;
    static const std::vector<ExportFormat> all{
        {u"png"_s, Tr::tr("PNG picture"), Picture, pngOf},
#ifdef MOVALAB_HAS_SVG
        {u"svg"_s, Tr::tr("SVG drawing"), Picture,
         [](const ExportableResult& exportable, const FigureSettings& settings) {
             return Figure(exportable.chart(), settings).svg();
         }},
#endif
        {u"pdf"_s, Tr::tr("PDF figure"), Picture,
         [](const ExportableResult& exportable, const FigureSettings& settings) {
             return Figure(exportable.chart(), settings).pdf();
         }},
        {u"pgf"_s, Tr::tr("pgfplots source"), FigureSource,
         [](const ExportableResult& exportable, const FigureSettings& settings) {
             return pgfplotsOf(Figure(exportable.chart(), settings));
         }},
        {u"tex"_s, Tr::tr("LaTeX table"), Table, latexTableOf},
        {u"csv"_s, Tr::tr("CSV table"), Data,
         [](const ExportableResult& exportable, const FigureSettings&) { return exportable.csv(); }},
        {u"json"_s, Tr::tr("JSON results"), Data,
         [](const ExportableResult& exportable, const FigureSettings&) { return serialize(exportable.json()); }},
    };
    return all;
}

const ExportFormat& exportFormatOf(const QString& path)
{
    QStringList endings;
    for (const ExportFormat& format : exportFormats()) {
        if (QFileInfo(path).suffix().toLower() == format.ending) {
            return format;
        }
        endings << u'.' + format.ending;
    }
    throw fileError(path, Tr::tr("The ending names no format. Use one of %1.").arg(endings.join(u", ")));
}

void checkExportable(const ExportableResult& exportable, const FigureSettings& settings, const QString& path)
{
    checkColumns(exportable.table(), settings.columns);
    checkWritable(path, IfExists::Replace, ownFormatOf(exportable, path));
}

void exportResult(const ExportableResult& exportable, const FigureSettings& settings, const QString& path,
                  const QString& chosenEnding)
{
    const bool isFigureSource = chosenEnding == u"pgf" && exportFormatOf(path).ending == u"tex";
    const ExportFormat& format = exportFormatOf(isFigureSource ? u"figure.pgf"_s : path);
    writeFile(path, format.write(exportable, settings), IfExists::Replace, ownFormatOf(exportable, path));
}

} // namespace movalab
