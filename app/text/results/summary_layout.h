#pragma once

#include <QMap>
#include <QStringList>

#include <optional>
#include <vector>

namespace movalab {

/// What the summary of an experiment shows in its row for each kind of key.
struct SummaryLayout {
    /// One mark in every row, such as the tuned algorithm.
    struct Role {
        QString name;
        /// For each kind's id, the id of the case that plays this role.
        QMap<QString, QString> cases;
    };

    /// A column beside the marks, which shows one of detailColumns() for one role.
    struct Column {
        QString heading;
        QString detail;
        /// Without a role, the column holds what all of a kind's cases share, such as the length of its key.
        std::optional<std::size_t> role{};
    };

    /// A line through all rows, at the time of the fastest of these cases.
    struct Reference {
        QString name;
        QStringList cases;
    };

    std::vector<Role> roles;
    /// The role by which the rows are sorted, and about which the title speaks.
    std::size_t rankedRole = 0;
    /// The title before anything is known, and the finding in which %1 names the fastest kind.
    QString question;
    QString finding;
    /// Whether the first two roles are the paper's algorithm and our tuned one, whose ratio gets a column.
    bool showsGain = false;
    std::vector<Column> columns{};
    /// The title compares the fastest kind with the last of these.
    std::vector<Reference> references{};

    [[nodiscard]] bool hasMarkFor(const QString& caseId) const;
};

/// The layout for an experiment, if its cases fall into kinds of key.
[[nodiscard]] std::optional<SummaryLayout> summaryLayoutOf(const QString& experiment);

} // namespace movalab
