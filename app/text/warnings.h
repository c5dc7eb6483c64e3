#pragma once

#include "storage/key.h"

#include <QJsonArray>
#include <QStringList>

namespace movalab {

/// A caveat that must be shown with a key, with a verdict reached under that key, with a class's homework, or with
/// timings.
struct Warning {
    enum class Id {
        Classroom,
        WeakSize,
        WeakModulus,
        RsaUnproven,
        BrokenScheme,
        ConversionTrustsKey,
        ShortSeed,
        MissingLetters,
        BusyMachine,
        UnsteadyMachine,
        LeftOut
    };

    Id id;
    QString text;
};
using Warnings = std::vector<Warning>;

/// Whether the key is so small that it is fit only for teaching.
[[nodiscard]] bool isClassroomSize(const Key& key);

[[nodiscard]] Warnings keyWarnings(const Key& key);
/// The warnings that hold for every key of a kind.
[[nodiscard]] Warnings kindWarnings(const mova::Kind& kind);
[[nodiscard]] Warnings kindWarnings(const ordinary::Scheme& scheme);
/// The key's warnings, and the one that goes with a converted signature whose proof holds.
[[nodiscard]] Warnings acceptedConversionWarnings(const Key& key);

[[nodiscard]] QStringList textsOf(const Warnings& warnings);
/// The warnings as a JSON array of objects, each with an "id" and a "text".
[[nodiscard]] QJsonArray toJson(const Warnings& warnings);

} // namespace movalab
