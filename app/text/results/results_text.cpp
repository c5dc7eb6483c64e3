#include "text/results/results_text.h"

#include "common/language.h"
#include "text/markup_pieces.h"

#include <QLocale>

#include <cmath>

namespace movalab {
namespace {

QString threeDigits(double value, TrailingZeros zeros = TrailingZeros::Kept)
{
    if (value >= 99.95) {
        return QString::number(value, 'f', 0);
    }
    return zeros == TrailingZeros::Kept ? QString::asprintf("%#.3g", value) : QString::number(value, 'g', 3);
}

/// The value of a unit in the last of a number's three significant digits.
double lastDigitOf(double value)
{
    return std::min(std::pow(10, std::floor(std::log10(value)) - 2), 1.0);
}

QString intervalText(const QString& low, const QString& high, const bench::Estimate& estimate)
{
    if (estimate.confidence <= 0) {
        return {};
    }
    if (hasUsualConfidence(estimate)) {
        return Tr::tr("%1 to %2").arg(low, high);
    }
    //: %1 and %2 are the ends of an interval, and %3 is its confidence, such as "93%".
    return Tr::tr("%1 to %2, at %3").arg(low, high, confidenceText(estimate.confidence));
}

} // namespace

QString worded(const char* text, Wording wording)
{
    return wording == Wording::Translated ? Tr::tr(text) : fromUtf8(text);
}

QString durationText(double nanoseconds, TrailingZeros zeros)
{
    double value = nanoseconds;
    for (const QStringView unit : {u"ns", u"µs", u"ms"}) {
        if (value < 999.5) {
            return u"%1 %2"_s.arg(threeDigits(value, zeros), unit);
        }
        value /= 1000;
    }
    return u"%1 s"_s.arg(threeDigits(value, zeros));
}

QString ratioText(double ratio, TrailingZeros zeros)
{
    return threeDigits(ratio, zeros) + u'×';
}

QString bytesText(double bytes)
{
    // The language names the unit, but the number keeps its point, as all measured values do.
    QLocale locale = textLocale();
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.formattedDataSize(qRound64(bytes), 1).replace(locale.decimalPoint(), u"."_s).remove(u".0"_s);
}

QString powerOfTwoText(long exponent)
{
    return u'2' + markup::raisedDigits(ZZ(exponent));
}

QString confidenceText(double confidence)
{
    return Tr::tr("%1%").arg(std::floor(100 * confidence + 1e-9));
}

bool hasUsualConfidence(const bench::Estimate& estimate)
{
    return estimate.confidence >= bench::usualConfidence;
}

bool showsNoDifference(const bench::Estimate& ratio)
{
    return ratio.confidence > 0 && ratio.low <= 1 && ratio.high >= 1;
}

QString timeIntervalText(const bench::Estimate& time)
{
    const QString low = durationText(time.low);
    const QString high = durationText(time.high);
    const bool sharesUnit = low.section(u' ', 1) == high.section(u' ', 1);
    return intervalText(sharesUnit ? low.section(u' ', 0, 0) : low, high, time);
}

QString ratioIntervalText(const bench::Estimate& ratio)
{
    constexpr double slack = 1e-9; // an end that has three digits already must not move
    const double low = std::floor(ratio.low / lastDigitOf(ratio.low) + slack) * lastDigitOf(ratio.low);
    const double high = std::ceil(ratio.high / lastDigitOf(ratio.high) - slack) * lastDigitOf(ratio.high);
    return intervalText(threeDigits(low), threeDigits(high), ratio);
}

QString measuredRatioText(const bench::Estimate& ratio)
{
    if (showsNoDifference(ratio)) {
        return Tr::tr("no difference measured");
    }
    const QString interval = ratioIntervalText(ratio);
    return u"%1 (%2)"_s.arg(ratioText(ratio.median), interval.isEmpty() ? Tr::tr("one sample") : interval);
}

} // namespace movalab
