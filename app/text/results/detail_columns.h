#pragma once

#include "text/results/results_text.h"
#include "workflow/timing/results_file.h"

namespace movalab {

/// Something other than its time that is known of a measurement, as a column of a chart or a table.
struct DetailColumn {
    QString id; ///< the name by which a user chooses the column
    /// A chart breaks the heading at its line feed, and a table reads that as a space.
    QString heading;
    /// The cell's text, which is empty if the measurement has no such detail.
    std::function<QString(const Measurement&)> cellOf;
    /// A sentence that defines the heading's terms, if they need one.
    QString meaning{};
};

/// The columns for an experiment, the most telling ones first.
[[nodiscard]] std::vector<DetailColumn> detailColumns(const QString& experiment);

/// A sentence that gives the number that the paper printed, and says how we adjusted it; empty if we did not.
[[nodiscard]] QString adjustmentNote(const bench::PaperFigure& figure, Wording wording = Wording::Translated);
/// The footnote to a cell of this column that ends in an asterisk; empty for any other cell.
[[nodiscard]] QString footnoteOf(const DetailColumn& column, const Measurement& measurement);

} // namespace movalab
