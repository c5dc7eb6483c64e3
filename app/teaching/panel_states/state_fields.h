#pragma once

#include "storage/json_field.h"

#include <string>

// What the panels' states share in reading and writing their fields. Each reader throws UserError for a bad value.

namespace movalab::state_fields {

inline constexpr qsizetype mostDocumentCharacters = 500;

[[nodiscard]] long countBetween(const JsonField& field, long least, long most, long ifAbsent);
/// The text of a document; by default that of the example.
[[nodiscard]] QString documentText(const JsonField& field);
/// The id of a kind of MOVA key; by default "legendre".
[[nodiscard]] std::string kindId(const JsonField& field);

/// The fields of `object` that `defaults` does not have with the same value.
[[nodiscard]] QJsonObject withoutDefaults(QJsonObject object, const QJsonObject& defaults);

/// Throws UserError if the state is past a lesson's limits.
template <class State>
void requireWithinLimits(const State& state)
{
    std::ignore = State::fromJson(JsonField(state.toJson()));
}

} // namespace movalab::state_fields
