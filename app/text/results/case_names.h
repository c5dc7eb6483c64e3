#pragma once

#include <QString>

// A case has an id for files and the command line, such as "quartic-pi/mixed", and a name for people.

namespace movalab {

/// A case's name in two parts. For "quartic-pi/mixed" they are "Quartic, π" and "mixed algorithm".
struct CaseName {
    QString family; ///< empty in an experiment whose cases form no families
    QString member;

    [[nodiscard]] QString whole() const;
};

/// The name of a case of this experiment. A case that this version does not have keeps its id, made printable.
[[nodiscard]] CaseName caseName(const QString& experiment, const QString& caseId);
/// What the ids of a family of cases start with, such as "quartic-pi". Such cases share a colour.
[[nodiscard]] QString familyIdOf(const QString& caseId);

} // namespace movalab
