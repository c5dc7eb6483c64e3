#pragma once

#include <QMenu>

namespace movalab {

/// The language that the window starts in: the one chosen in the menu, or else the system's.
[[nodiscard]] QString startingLanguage(const QString& home);

/// The menu in which the user chooses the language for the next start.
class LanguageMenu : public QMenu {
public:
    LanguageMenu(const QString& home, QWidget* parent);

private:
    /// An empty code stands for the system's language.
    void choose(const QString& code);

    QString m_home;
};

} // namespace movalab
