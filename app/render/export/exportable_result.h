#pragma once

#include "storage/stored_file.h"
#include "teaching/charts/chart.h"
#include "text/results/text_table.h"

namespace movalab {

/// Measurements that can be shown as a chart and saved in every export format.
class ExportableResult {
public:
    virtual ~ExportableResult() = default;

    [[nodiscard]] virtual chart::Chart chart() const = 0;
    /// The table for people to read, with all the columns that can be chosen, even those that are empty.
    [[nodiscard]] virtual TextTable table() const = 0;
    /// What that table holds, in a line.
    [[nodiscard]] virtual QString tableTitle() const = 0;
    [[nodiscard]] virtual QByteArray csv() const = 0;
    [[nodiscard]] virtual QJsonObject json() const = 0;
    /// The file format of json(), if the program can open such a file again.
    [[nodiscard]] virtual std::optional<Format> jsonFormat() const = 0;
    /// A description of how the measurements were made.
    [[nodiscard]] virtual QString method() const = 0;
};

using ExportableResultPtr = std::shared_ptr<const ExportableResult>;

} // namespace movalab
