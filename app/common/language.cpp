#include "common/language.h"

#include "common/user_error.h"

#include <QDir>

namespace movalab {
namespace {

constexpr auto englishCode = "en"_L1;

QString& languageInUse()
{
    static QString code = englishCode;
    return code;
}

QString cataloguePath(const QString& name, const QString& code)
{
    return u":/translations/%1_%2.qm"_s.arg(name, code);
}

} // namespace

QStringList languageCodes()
{
    QStringList codes{englishCode};
    for (const QFileInfo& file : QDir(u":/translations"_s).entryInfoList({u"movalab_*.qm"_s})) {
        codes << file.baseName().section(u'_', 1);
    }
    return codes;
}

QString languageName(const QString& code)
{
    if (code == englishCode) {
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
    return englishCode;
}

QString translatedInto(const QString& code, const char* english)
{
    QTranslator catalogue;
    const QString text =
        catalogue.load(cataloguePath(u"movalab"_s, code)) ? catalogue.translate("Tr", english) : QString();
    return text.isEmpty() ? QString::fromUtf8(english) : text;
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
    languageInUse() = englishCode;
}

} // namespace movalab
