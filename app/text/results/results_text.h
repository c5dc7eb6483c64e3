#pragma once

#include "bench/statistics.h"

#include <QString>

#include <optional>

// These functions put measured quantities into words.

namespace movalab {

/// Text for people is translated. Text in a results file or a CSV file is the same in every language.
enum class Wording { Translated, English };

/// A text that is marked with QT_TRANSLATE_NOOP, in this wording.
[[nodiscard]] QString worded(const char* text, Wording wording);

/// A measured value shows all its three digits, as in "2.00". An exact one, such as a tick's, drops the zeros at its
/// end.
enum class TrailingZeros { Kept, Dropped };

/// A duration to three significant digits, with its unit, such as "12.3 µs".
[[nodiscard]] QString durationText(double nanoseconds, TrailingZeros zeros = TrailingZeros::Kept);
/// A ratio to three significant digits, such as "0.620×".
[[nodiscard]] QString ratioText(double ratio, TrailingZeros zeros = TrailingZeros::Kept);
/// An amount of memory or data, such as "64 MiB".
[[nodiscard]] QString bytesText(double bytes);
/// The number 2 to this power, such as "2²⁰".
[[nodiscard]] QString powerOfTwoText(long exponent);
/// A confidence in whole per cent, rounded down, such as "93%".
[[nodiscard]] QString confidenceText(double confidence);

/// Whether a ratio's interval has the usual 95% confidence.
[[nodiscard]] bool hasUsualConfidence(const bench::Estimate& estimate);
/// Whether a ratio has an interval and that interval covers 1.
[[nodiscard]] bool showsNoDifference(const bench::Estimate& ratio);

/// A time's interval, such as "12.1 to 12.9 µs". A confidence below 95% is named. One sample gives an empty text.
[[nodiscard]] QString timeIntervalText(const bench::Estimate& time);
/// A ratio's interval, such as "0.6 to 0.65", with its ends rounded outwards. Otherwise it is like the one above.
[[nodiscard]] QString ratioIntervalText(const bench::Estimate& ratio);
/// A ratio with its interval, such as "0.62× (0.6 to 0.65)", or "no difference measured" if that interval covers 1.
[[nodiscard]] QString measuredRatioText(const bench::Estimate& ratio);

} // namespace movalab
