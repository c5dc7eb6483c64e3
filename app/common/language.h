#pragma once

#include <QLocale>
#include <QTranslator>

// The language of the program's text. A language is named by its code, such as "fr".

namespace movalab {

/// English, and then each language that has a catalogue built in.
[[nodiscard]] QStringList languageCodes();
/// What the language calls itself, such as "Français".
[[nodiscard]] QString languageName(const QString& code);
/// The first of the locale's preferred languages that the program has, or else English.
[[nodiscard]] QString languageFor(const QLocale& locale);

/// One text of the program in any of its languages, whichever is in use.
[[nodiscard]] QString translatedInto(const QString& code, const char* english);

/// The language in use, which is English unless a Translation exists.
[[nodiscard]] QString currentLanguage();
/// Groups digits and joins lists as the language in use does. The system's own settings play no part.
[[nodiscard]] QLocale textLocale();

/// Puts the program's text, and that of Qt's dialogs, into a language for as long as it exists.
/// Make it after the QCoreApplication and before any text or thread, since text that was made earlier stays as it is.
class Translation {
public:
    /// Throws UserError if the code is not one of languageCodes().
    explicit Translation(const QString& code);
    ~Translation();
    Q_DISABLE_COPY_MOVE(Translation)

private:
    QTranslator m_program;
    QTranslator m_qt;
};

} // namespace movalab
