#include "common/language.h"

#include "common/user_error.h"

#include <QDir>

namespace movalab {
namespace {

constexpr auto english = "en"_L1;

QString& languageInUse()
{
    static QString code = english;
    return code;
}

QString cataloguePath(const QString& name, const QString& code)
{
    return u":/translations/%1_%2.qm"_s.arg(name, code);
}

} // namespace

QStringList languageCodes()
{
    QStringList codes{english};
    for (const QFileInfo& file : QDir(u":/translations"_s).entryInfoList({u"movalab_*.qm"_s})) {
        codes << file.baseName().section(u'_', 1);
    }
    return codes;
}

QString languageName(const QString& code)
{
    if (code == english) {
        return u"English"_s; // Qt would say "American English".
    }
    const QString name = QLocale(code).nativeLanguageName();
    return name.first(1).toUpper() + name.sliced(1);
}

QString languageFor(const QLocale& locale)
{
    const QStringList codes = languageCodes();
    for (const QString& preferred : locale.uiLanguages()) {
        if (QString code = preferred.section(u'-', 0, 0); codes.contains(code)) {
            return code;
        }
    }
    return english;
}

QString currentLanguage()
{
    return languageInUse();
}

QLocale textLocale()
{
    return QLocale(currentLanguage());
}

Translation::Translation(const QString& code)
{
    if (!languageCodes().contains(code)) {
        throw UserError(Tr::tr("There is no language “%1”. Choose from: %2.")
                            .arg(printable(code, 30), languageCodes().join(u", ")));
    }
    languageInUse() = code;
    // English has no catalogues, and needs none.
    for (const auto& [translator, name] : {std::pair(&m_qt, u"qtbase"_s), {&m_program, u"movalab"_s}}) {
        if (translator->load(cataloguePath(name, code))) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

Translation::~Translation()
{
    languageInUse() = english;
}

} // namespace movalab
