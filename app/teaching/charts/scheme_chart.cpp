#include "teaching/charts/timing_charts.h"

#include "teaching/charts/axes.h"
#include "teaching/charts/timing_marks.h"
#include "text/results/case_names.h"
#include "text/results/method_text.h"

namespace movalab::chart {
namespace {

constexpr Style signingStyle{Colour::Blue};
constexpr Style verifyingStyle{Colour::Green, Shape::Square, true};
constexpr Style confirmingStyle{Colour::Vermilion, Shape::Triangle, true};

/// A scheme's row, with one of its measurements that tells what they all share.
struct SchemeRow {
    Row row;
    const Measurement* described;
};

Style schemeStyleOf(const Measurement& measurement)
{
    if (measurement.caseId.endsWith(u"/sign")) {
        return signingStyle;
    }
    return measurement.security && measurement.security->needsSigner ? confirmingStyle : verifyingStyle;
}

std::vector<SchemeRow> schemeRowsOf(const ChartOptions& options, const std::vector<DetailColumn>& details)
{
    const Results& run = options.runs.front();
    const CaseLabels labels(options);
    std::vector<SchemeRow> schemes;
    QStringList names;
    for (const Measurement* measurement : options.shownIn(run)) {
        const CaseName name = caseName(options.experiment(), measurement->caseId);
        const QString label =
            labels.withSize(name.family.isEmpty() ? name.member.section(u'/', 0, 0) : name.family, *measurement);
        const std::size_t index = placeOf(names, label);
        if (index == schemes.size()) {
            schemes.push_back({{label}, measurement});
        }
        Row& row = schemes[index].row;
        if (const std::optional<bench::Estimate> value = options.valueOf(run, *measurement)) {
            row.marks.push_back(markOf(options, *value, schemeStyleOf(*measurement)));
        }
        row.details =
            (row.details + u'\n' +
             detailsOf(options, run, *measurement, row.details.isEmpty() ? details : std::vector<DetailColumn>()))
                .trimmed();
    }
    std::ranges::sort(schemes, {}, [](const SchemeRow& scheme) {
        return std::pair(scheme.described->counts.signatureBits.value_or(std::numeric_limits<double>::max()),
                         scheme.row.label);
    });
    return schemes;
}

} // namespace

Chart schemeChart(const ChartOptions& options)
{
    const std::vector<DetailColumn> details = detailColumns(options.experiment());
    const std::vector<SchemeRow> schemes = schemeRowsOf(options, details);
    Rows rows{Tr::tr("scheme")};
    for (const SchemeRow& scheme : schemes) {
        rows.rows.push_back(scheme.row);
        rows.rows.back().group = rows.rows.size() - 1;
    }
    for (const QStringView id : {u"signature", u"online", u"offline", u"key"}) {
        const DetailColumn& detail = *std::ranges::find(details, id, &DetailColumn::id);
        QStringList cells;
        for (const SchemeRow& scheme : schemes) {
            cells << detail.cellOf(*scheme.described);
        }
        addColumn(rows, {.heading = detail.heading, .meaning = detail.meaning}, cells);
    }
    rows.axis = valueAxis(options, valuesIn(rows));
    return {Tr::tr("Signature length against time"),
            subjectOf(options),
            captionOf(options),
            {{Tr::tr("sign"), signingStyle},
             {Tr::tr("verify alone"), verifyingStyle},
             {Tr::tr("confirm with the signer"), confirmingStyle}},
            std::move(rows)};
}

} // namespace movalab::chart
