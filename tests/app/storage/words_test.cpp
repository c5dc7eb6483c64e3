#include "app/complaints.h"
#include "storage/words.h"
#include "support/cubic_kind.h"
#include "support/suite.h"
#include "support/toy_keys.h"

namespace movalab::test {

class WordsTest : public QObject {
    Q_OBJECT

    const mova::Signer m_signer = toySigner("legendre", 32);

    static QString errorOf(const mova::Signer& signer, const QString& typed)
    {
        return errorTextOf([&] { std::ignore = symbolsFromWords(signer.publicKey(), typed); });
    }

    QStringList correctionsOf(const QString& typed) const
    {
        try {
            std::ignore = symbolsFromWords(m_signer.publicKey(), typed);
        } catch (const UnknownWord& error) {
            return error.corrections();
        }
        return {};
    }

private slots:
    void everyLengthComesBack()
    {
        for (const char* kind : {"legendre", "quartic-pi", "dlog"}) {
            for (const long bits : {1, 9, 10, 11, 20, 64, 127, 128}) {
                const mova::Signer signer = toySigner(kind, 32, bits);
                const Integers symbols = signer.sign(digestNumber(bits)).symbols;
                const QString words = toWords(signer.publicKey(), symbols).value_or(QString());
                QCOMPARE(symbolsFromWords(signer.publicKey(), words), symbols);
            }
        }
    }

    void symbolsThatDoNotFillTheirBitsComeBack()
    {
        for (long bits = 1; bits <= 128; ++bits) {
            const mova::Signer signer = cubicSigner(32, bits);
            const mova::PublicKey& key = signer.publicKey();
            const Integers largest(key.data().symbolCount, ZZ(2));
            for (const Integers& symbols : {signer.sign(digestNumber(bits)).symbols, largest}) {
                QCOMPARE(symbolsFromWords(key, toWords(key, symbols).value_or(QString())), symbols);
            }
        }
        QVERIFY(errorOf(cubicSigner(32, 20), u"YOKE YOKE ABE"_s).contains(u"out of range"));
    }

    void caseAndSeparatorsDoNotMatter()
    {
        const Integers symbols = symbolsFromWords(m_signer.publicKey(), u"TECH SOFT"_s);
        for (const QStringView typed :
             {u"tech-soft", u"  Tech \t soft\r\n", u"tech\u00A0–\u00A0soft", u"\uFEFFtech--soft"}) {
            QCOMPARE(symbolsFromWords(m_signer.publicKey(), typed.toString()), symbols);
        }
    }

    void badWordsGetTheirCause()
    {
        QVERIFY(errorOf(m_signer, u"TECH"_s).contains(u"number of words is 1"));
        QVERIFY(errorOf(m_signer, u"TECH SOFT SOFT"_s).contains(u"number of words is 3"));
        QVERIFY(errorOf(m_signer, u"TECH A"_s).contains(u"“A” is not")); // word 0 of the dictionary
        QVERIFY(errorOf(toySigner("legendre", 32, 8), u"ACT"_s).contains(u"padding"));
        QVERIFY(errorOf(toySigner("dlog", 32, 20), u"YOKE YOKE ABE"_s).contains(u"out of range"));
        QVERIFY(errorOf(toySigner("rsa", 32), u"TECH SOFT"_s).contains(u"signature file"));
    }

    void aSlipIsCorrected()
    {
        QCOMPARE(correctionsOf(u"tehc soft"_s).value(0), u"TECH SOFT"_s);
        QCOMPARE(correctionsOf(u"tech s0ft"_s).value(0), u"TECH SOFT"_s);
        QVERIFY(correctionsOf(u"tech sofft"_s).contains(u"TECH SOFT"));
        QVERIFY(correctionsOf(u"tech "_s + QString(100'000, u'x')).isEmpty());
    }
};

MOVALAB_SUITE(WordsTest);

} // namespace movalab::test

#include "words_test.moc"
