#pragma once

#include "render/export/exportable_result.h"
#include "render/export/figure_settings.h"

namespace movalab {

/// The result's table in LaTeX that needs no package. With a title or a caption it is a floating table.
///
/// It is no wider than the settings say, nor than the text of LaTeX's class `article`. Columns that do not fit continue
/// in a further table, and so do rows that would run off a page. Throws UserError as checkColumns() does.
[[nodiscard]] QByteArray latexTableOf(const ExportableResult& exportable, const FigureSettings& settings);

/// The ids of the columns that latexTableOf() takes, without the first, which names the rows.
[[nodiscard]] QStringList latexColumnsOf(const ExportableResult& exportable, const FigureSettings& settings);

/// Throws UserError unless the table has a column for each of these ids.
void checkColumns(const TextTable& table, const QStringList& ids);

/// Whether the chosen columns are spread over several tables, since they do not fit the width together.
[[nodiscard]] bool isLatexTableSplit(const ExportableResult& exportable, const FigureSettings& settings);

} // namespace movalab
