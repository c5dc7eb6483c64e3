#include "storage/signed_names.h"
#include "support/files.h"
#include "support/suite.h"
#include "support/toy_keys.h"
#include "workflow/document.h"

#include <QTemporaryDir>

namespace movalab::test {

class SignedNamesTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstVersionOfTheFileOpensAndKeepsItsNames()
    {
        const QTemporaryDir home;
        put(home.filePath(u"signed-documents.ini"_s), contentOf(samplePath(u"v1/signed-documents.ini"_s)));
        SignedNames(home.path()).add(digestNumber(1), u"another"_s, SignedNames::Lifetime::Stored);
        QCOMPARE(SignedNames(home.path()).nameOf(digestOf(Document::text(u"abc"_s))), u"minutes, final.pdf"_s);
    }

    void onlyStoredNamesOutlastTheWindowAndEachIsOneLine()
    {
        const QTemporaryDir home;
        SignedNames names(home.path());
        names.add(digestNumber(1), u"@Variant(a,\r\n[b]"_s, SignedNames::Lifetime::Stored);
        names.add(digestNumber(2), u"typed"_s, SignedNames::Lifetime::ThisWindow);
        QCOMPARE(names.nameOf(digestNumber(2)), u"typed"_s);
        QCOMPARE(SignedNames(home.path()).nameOf(digestNumber(1)), u"@Variant(a, [b]"_s);
        QCOMPARE(SignedNames(home.path()).nameOf(digestNumber(2)), QString());
        names.forgetAll();
        QCOMPARE(names.nameOf(digestNumber(1)) + names.nameOf(digestNumber(2)), QString());
    }
};

MOVALAB_SUITE(SignedNamesTest);

} // namespace movalab::test

#include "signed_names_test.moc"
