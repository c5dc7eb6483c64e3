#include "teaching/charts/timing_charts.h"

#include "registry/registry.h"
#include "teaching/charts/axes.h"
#include "teaching/charts/timing_marks.h"
#include "text/kind_text.h"
#include "text/results/case_names.h"
#include "text/results/method_text.h"
#include "text/results/results_text.h"
#include "text/results/summary_layout.h"

#include <array>

namespace movalab::chart {
namespace {

constexpr Style otherCaseStyle{Colour::Grey, Shape::Diamond};

/// What the run holds for one kind of key.
struct SummarisedKind {
    QString id;
    QString name;
    std::vector<const Measurement*> members{};
    /// For each role of the layout, the member that plays it; null if that is hidden or has no sample yet.
    std::vector<const Measurement*> roles{};
};

/// The options for the main run alone, at its largest size.
ChartOptions atLargestSize(ChartOptions options)
{
    options.runs.resize(1);
    std::vector<Measurement>& rows = options.runs.front().measurements;
    const long largest = rows.empty() ? 0 : std::ranges::max_element(rows, {}, &Measurement::size)->size;
    std::erase_if(rows, [largest](const Measurement& row) { return row.size != largest; });
    return options;
}

QString twoLineRatioText(const bench::Estimate& ratio)
{
    return showsNoDifference(ratio) ? Tr::tr("no difference\nmeasured")
                                    : measuredRatioText(ratio).replace(u" ("_s, u"\n("_s);
}

class SummaryBuilder {
public:
    SummaryBuilder(const ChartOptions& options, SummaryLayout layout)
        : m_options(atLargestSize(options)), m_layout(std::move(layout)), m_details(detailColumns(options.experiment()))
    {
        for (const registry::KindEntry& entry : registry::kinds()) {
            addKind({fromUtf8(entry.id), kindText(*entry.kind).title});
        }
        // Kinds without a time keep their order, below the others.
        std::vector<SummarisedKind> sorted;
        for (SummarisedKind& kind : m_kinds) {
            const auto timeOf = [this](const SummarisedKind& each) {
                return rankedOf(each) ? rankedOf(each)->time.median : std::numeric_limits<double>::max();
            };
            sorted.insert(std::ranges::upper_bound(sorted, timeOf(kind), {}, timeOf), std::move(kind));
        }
        m_kinds = std::move(sorted);
    }

    [[nodiscard]] Chart build() const
    {
        Chart chart{title(), subjectOf(m_options), captionOf(m_options)};
        for (std::size_t role = 0; role < m_layout.roles.size(); ++role) {
            chart.legend.push_back({m_layout.roles[role].name, styleOf(role)});
        }
        Rows rows{Tr::tr("MOVA's kind")};
        std::vector<const SummarisedKind*> kindOfRow;
        for (std::size_t group = 0; group < m_kinds.size(); ++group) {
            kindOfRow.push_back(&m_kinds[group]);
            addRowsOf(group, rows.rows);
            kindOfRow.resize(rows.rows.size());
        }
        addColumns(rows, kindOfRow);
        if (std::ranges::any_of(rows.rows, [](const Row& row) {
                return !row.marks.empty() && row.marks.front().style.shape == otherCaseStyle.shape;
            })) {
            chart.legend.push_back({Tr::tr("another case"), otherCaseStyle});
        }
        for (const SummaryLayout::Reference& reference : m_layout.references) {
            const Measurement* fastest = fastestOf(reference);
            if (const std::optional<bench::Estimate> value = valueOf(fastest)) {
                const QString library = caseName(m_options.experiment(), fastest->caseId).family;
                //: %1 is a signature scheme, %2 the library that computed it, and %3 its time.
                rows.references.push_back(
                    {value->median,
                     Tr::tr("%1 by %2: %3").arg(reference.name, library, valueText(m_options, value->median))});
            }
        }
        rows.axis = valueAxis(m_options, valuesIn(rows));
        chart.body = std::move(rows);
        return chart;
    }

private:
    [[nodiscard]] const Results& run() const { return m_options.runs.front(); }
    [[nodiscard]] const Measurement* rankedOf(const SummarisedKind& kind) const
    {
        return kind.roles[m_layout.rankedRole];
    }
    [[nodiscard]] std::optional<bench::Estimate> valueOf(const Measurement* row) const
    {
        return row ? m_options.valueOf(run(), *row) : std::nullopt;
    }

    void addKind(SummarisedKind kind)
    {
        std::ranges::copy_if(m_options.shownIn(run()), std::back_inserter(kind.members),
                             [&kind](const Measurement* row) { return row->caseId.section(u'/', 0, 0) == kind.id; });
        for (const SummaryLayout::Role& role : m_layout.roles) {
            const auto found = std::ranges::find(kind.members, role.cases.value(kind.id), &Measurement::caseId);
            kind.roles.push_back(found != kind.members.end() && (*found)->sampleCount > 0 ? *found : nullptr);
        }
        if (!kind.members.empty()) {
            m_kinds.push_back(std::move(kind));
        }
    }

    /// Roles come in pairs of one shape, the first hollow and the second filled.
    [[nodiscard]] Style styleOf(std::size_t role) const
    {
        constexpr std::array shapes{Shape::Circle, Shape::Square, Shape::Triangle};
        const bool isHollow = role % 2 == 0 && m_layout.roles.size() > 1;
        return {m_layout.showsGain && isHollow ? Colour::Vermilion : categoryColour(role / 2), shapes.at(role / 2),
                isHollow};
    }

    /// Adds a kind's own row and, if that is opened, a row for each of its cases.
    void addRowsOf(std::size_t group, std::vector<Row>& rows) const
    {
        const SummarisedKind& kind = m_kinds[group];
        const auto hasMark = [this](const Measurement* member) { return m_layout.hasMarkFor(member->caseId); };
        const bool hasOwnMarks = std::ranges::any_of(kind.members, hasMark);
        const bool canOpen = hasOwnMarks && kind.members.size() > 1;
        const bool isOpen = !hasOwnMarks || (canOpen && m_options.openedKinds.contains(kind.id));
        rows.push_back(ownRowOf(group));
        rows.back().fold = canOpen ? std::optional(Fold{kind.id, isOpen}) : std::nullopt;
        for (const Measurement* member : isOpen ? kind.members : std::vector<const Measurement*>()) {
            Row row{.label = caseName(m_options.experiment(), member->caseId).member,
                    .group = group,
                    .isNested = true,
                    .details = detailsOf(m_options, run(), *member, m_details)};
            const auto role = static_cast<std::size_t>(std::ranges::find(kind.roles, member) - kind.roles.begin());
            if (const std::optional<bench::Estimate> value = valueOf(member)) {
                row.marks = {markOf(m_options, *value, role < kind.roles.size() ? styleOf(role) : otherCaseStyle)};
            }
            rows.push_back(std::move(row));
        }
    }

    [[nodiscard]] Row ownRowOf(std::size_t group) const
    {
        const SummarisedKind& kind = m_kinds[group];
        Row row{.label = kind.name, .group = group, .joinsMarks = m_layout.showsGain};
        QStringList lines{kind.name};
        const std::size_t pairs = (kind.roles.size() + 1) / 2;
        for (std::size_t role = 0; role < kind.roles.size(); ++role) {
            const Measurement* member = kind.roles[role];
            if (const std::optional<bench::Estimate> value = valueOf(member)) {
                const std::size_t pair = role / 2;
                row.marks.push_back(markOf(m_options, *value, styleOf(role)));
                row.marks.back().offset = 0.7 * ((static_cast<double>(pair) + 0.5) / static_cast<double>(pairs) - 0.5);
                lines << detailsOf(m_options, run(), *member, {});
            }
        }
        row.details = lines.join(u'\n');
        return row;
    }

    /// Adds the columns, whose cells are empty for a row that is not a kind's own.
    void addColumns(Rows& rows, const std::vector<const SummarisedKind*>& kindOfRow) const
    {
        const auto add = [&](const QString& heading, const QString& meaning, const auto& cellOf) {
            QStringList cells;
            for (const SummarisedKind* kind : kindOfRow) {
                cells << (kind ? cellOf(*kind) : QString());
            }
            addColumn(rows, {.heading = heading, .meaning = meaning}, cells);
        };
        if (m_layout.showsGain) {
            add(Tr::tr("gain by tuning\n(interval)"), {}, [](const SummarisedKind& kind) {
                return kind.roles[0] && kind.roles[1] ? twoLineRatioText(timeRatio(*kind.roles[0], *kind.roles[1]))
                                                      : QString();
            });
        }
        for (const SummaryLayout::Column& column : m_layout.columns) {
            const DetailColumn& detail = *std::ranges::find(m_details, column.detail, &DetailColumn::id);
            add(column.heading, detail.meaning, [&](const SummarisedKind& kind) {
                // Not every case of a kind knows all its facts, such as the size of its key.
                const auto knowledge = [&](const Measurement* row) {
                    return std::pair(!detail.cellOf(*row).isEmpty(), row->sampleCount);
                };
                const Measurement* source =
                    column.role ? kind.roles[*column.role] : std::ranges::max(kind.members, {}, knowledge);
                return source ? detail.cellOf(*source) : QString();
            });
        }
    }

    [[nodiscard]] const Measurement* fastestOf(const SummaryLayout::Reference& reference) const
    {
        const Measurement* fastest = nullptr;
        for (const Measurement* row : m_options.shownIn(run())) {
            if (reference.cases.contains(row->caseId) && row->sampleCount > 0 &&
                (!fastest || row->time.median < fastest->time.median)) {
                fastest = row;
            }
        }
        return fastest;
    }

    /// The finding, which names a winner only where 95% intervals set it apart from all the others.
    [[nodiscard]] QString title() const
    {
        if (m_kinds.size() < 2 || !rankedOf(m_kinds.back())) {
            return m_layout.question;
        }
        const Measurement& best = *rankedOf(m_kinds.front());
        QStringList leaders{Tr::tr("“%1”").arg(m_kinds.front().name)};
        for (std::size_t index = 1; index < m_kinds.size(); ++index) {
            const bench::Estimate ratio = timeRatio(*rankedOf(m_kinds[index]), best);
            if (!hasUsualConfidence(ratio)) {
                //: %1 is the question in the chart's title, with its question mark.
                return Tr::tr("%1 There are too few samples to tell.").arg(m_layout.question);
            }
            if (showsNoDifference(ratio)) {
                leaders << Tr::tr("“%1”").arg(m_kinds[index].name);
            }
        }
        const QString finding = m_layout.finding.arg(leaders.join(Tr::tr(" or ")));
        //: %1 is a sentence that names the fastest kinds of key.
        return leaders.size() > 1 ? Tr::tr("%1, with no difference measured").arg(finding) : withPeer(finding, best);
    }

    /// Adds to the finding how the winner compares with the last reference, or else its time.
    [[nodiscard]] QString withPeer(const QString& finding, const Measurement& best) const
    {
        const Measurement* peer = m_layout.references.empty() ? nullptr : fastestOf(m_layout.references.back());
        if (!peer) {
            // With several marks in a row, the winner's time may not be among those that are labelled.
            return m_layout.roles.size() > 2 ? finding : Tr::tr("%1: %2").arg(finding, durationText(best.time.median));
        }
        const QString& name = m_layout.references.back().name;
        const bench::Estimate ratio = timeRatio(best, *peer);
        //: %1 is a sentence that names the fastest kind of key, and %2 is a signature scheme such as Ed25519.
        const QString compared = showsNoDifference(ratio)
                                     ? Tr::tr("%1, with no difference measured from %2").arg(finding, name)
                                     : Tr::tr("%1: %2 the time of %3").arg(finding, measuredRatioText(ratio), name);
        const bool peerIsStronger =
            best.security && peer->security && peer->security->bits > best.security->offlineBits;
        //: %1 is a sentence that ends in the name of a signature scheme.
        return peerIsStronger ? Tr::tr("%1, whose key is harder to break").arg(compared) : compared;
    }

    ChartOptions m_options;
    SummaryLayout m_layout;
    std::vector<DetailColumn> m_details;
    std::vector<SummarisedKind> m_kinds; // These point into m_options.
};

} // namespace

Chart summaryChart(const ChartOptions& options)
{
    const std::optional<SummaryLayout> layout = summaryLayoutOf(options.experiment());
    return layout ? SummaryBuilder(options, *layout).build() : caseChart(options);
}

} // namespace movalab::chart
