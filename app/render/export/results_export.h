#pragma once

#include "render/export/exportable_result.h"
#include "render/export/figure_settings.h"

class QImage;

namespace movalab {

/// A file format in which results can be exported.
struct ExportFormat {
    enum class Content { Picture, FigureSource, Table, Data };

    QString ending; ///< without its dot
    QString title;
    Content content;
    /// Produces the file's content. Throws UserError if a figure or a table cannot fit its size.
    QByteArray (*write)(const ExportableResult& exportable, const FigureSettings& settings);

    /// Whether `write` lays out a figure, and so must run on the thread of a QApplication.
    [[nodiscard]] bool draws() const { return content == Content::Picture || content == Content::FigureSource; }
};

/// All export formats: PNG, SVG if Qt has it, PDF, pgfplots, a LaTeX table, CSV and JSON. Pictures are on white
/// whatever the theme.
[[nodiscard]] const std::vector<ExportFormat>& exportFormats();
/// The format that the path's ending names, in any letter case. Throws UserError if there is none.
[[nodiscard]] const ExportFormat& exportFormatOf(const QString& path);

/// What had to give way so that this format fits the settings, in sentences for the user. It throws as `write` does.
[[nodiscard]] QStringList concessionsOf(const ExportFormat& format, const ExportableResult& exportable,
                                        const FigureSettings& settings);

/// The image that a PNG export would hold.
[[nodiscard]] QImage imageOf(const ExportableResult& exportable, const FigureSettings& settings);

/// Throws now what exportResult() would be sure to throw later, so that nothing is measured in vain.
void checkExportable(const ExportableResult& exportable, const FigureSettings& settings, const QString& path);
/// Writes the result in the format that the path's ending names.
/// An existing file is replaced where writeFile() allows it. `chosenEnding` is that of the format which the user chose
/// beforehand, if any. It settles whether a .tex file gets the table or the pgfplots source.
void exportResult(const ExportableResult& exportable, const FigureSettings& settings, const QString& path,
                  const QString& chosenEnding = {});

} // namespace movalab
