#include "gui/shell/language_menu.h"

#include "common/language.h"
#include "gui/widgets/settings_file.h"

#include <QActionGroup>
#include <QMessageBox>
#include <QSettings>

namespace movalab {
namespace {

/// The stored choice, or an empty text if there is none that this program has.
QString chosenLanguage(const QString& home)
{
    const QString code = QSettings(settingsPath(home), QSettings::IniFormat).value("language").toString().toLower();
    return languageCodes().contains(code) ? code : QString();
}

/// Says that the language changes at the next start. It says so in that language, which the user may need.
QString nextStartText(const QString& code)
{
    //: Name the language of the translation in place of English.
    const char* const text = QT_TRANSLATE_NOOP("Tr", "MOVA Lab will be in English when you next start it.");
    return translatedInto(code, text);
}

} // namespace

QString startingLanguage(const QString& home)
{
    const QString chosen = chosenLanguage(home);
    return chosen.isEmpty() ? languageFor(QLocale::system()) : chosen;
}

LanguageMenu::LanguageMenu(const QString& home, QWidget* parent) : QMenu(Tr::tr("L&anguage"), parent), m_home(home)
{
    auto* group = new QActionGroup(this);
    const QString chosen = chosenLanguage(home);
    for (const QString& code : QStringList{QString()} + languageCodes()) {
        QAction* action = addAction(code.isEmpty() ? Tr::tr("The system's language") : languageName(code), this,
                                    [this, code] { choose(code); });
        action->setCheckable(true);
        action->setChecked(code == chosen);
        group->addAction(action);
    }
}

void LanguageMenu::choose(const QString& code)
{
    QSettings(settingsPath(m_home), QSettings::IniFormat).setValue("language", code);
    if (const QString next = startingLanguage(m_home); next != currentLanguage()) {
        auto* message = new QMessageBox(QMessageBox::Information, languageName(next), nextStartText(next),
                                        QMessageBox::Ok, parentWidget());
        message->setAttribute(Qt::WA_DeleteOnClose);
        message->open();
    }
}

} // namespace movalab
