#pragma once

#include <QStringList>

#include <vector>

namespace movalab {

/// The text under one heading of the manual, up to the next heading.
struct ManualSection {
    /// The page's file name, such as "keys.md".
    QString page;
    QString pageTitle;
    /// For the text under the page's title, this is the title.
    QString heading;
    /// The words without their Markdown.
    QString text;
};

/// Cuts a page of Markdown at its headings.
[[nodiscard]] std::vector<ManualSection> sectionsOf(const QString& page, const QString& markdown);

/// The sections that have every one of the words, in any letter case and with or without accents. Those that have the
/// words in their heading come first, and then those that use them most.
[[nodiscard]] std::vector<ManualSection> searchManual(const std::vector<ManualSection>& sections,
                                                      const QStringList& words);

} // namespace movalab
