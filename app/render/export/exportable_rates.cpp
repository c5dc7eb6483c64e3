#include "render/export/exportable_rates.h"

#include "text/lab/rate_text.h"

namespace movalab {
namespace {

class ExportableRates : public ExportableResult {
public:
    ExportableRates(Rates rates, RateChartOptions look) : m_rates(std::move(rates)), m_look(look) {}

    chart::Chart chart() const override { return chart::rateChart(m_rates, m_look); }
    QString tableTitle() const override { return ratesTitle(m_rates); }
    QByteArray csv() const override { return ratesCsv(m_rates); }
    QJsonObject json() const override { return toJson(m_rates); }
    std::optional<Format> jsonFormat() const override { return std::nullopt; }
    QString method() const override { return ratesMethod(m_rates); }

    TextTable table() const override
    {
        const QString step = m_rates.axis == Rates::Axis::Rounds ? u"rounds"_s : u"guesses"_s;
        return TextTable::fromRows({step, u"runs"_s, u"wins"_s, u"measured"_s, u"interval"_s, u"theory"_s},
                                   ratesTable(m_rates));
    }

private:
    Rates m_rates;
    RateChartOptions m_look;
};

} // namespace

ExportableResultPtr exportableRates(Rates rates, RateChartOptions look)
{
    return std::make_shared<ExportableRates>(std::move(rates), look);
}

} // namespace movalab
