#include "math/integer/modular.h"
#include "math/multiexp/multiexp.h"
#include "ordinary/batch_verify/batch_verification.h"
#include "support/files.h"
#include "support/suite.h"

namespace movalab::test {

class MultiexpVectorsTest : public QObject {
    Q_OBJECT

    using Point = batch_verify::BatchCurve::Point;

    const QJsonObject m_vectors = readVectors(u"multiexp.json"_s).object();
    const QJsonArray m_curves = m_vectors[u"curves"].toArray();

    static batch_verify::MersenneCubic elementOf(const QJsonValue& list)
    {
        return {{list[0].toString().toULongLong(), list[1].toString().toULongLong(), list[2].toString().toULongLong()}};
    }
    static Point pointOf(const QJsonValue& value)
    {
        return value.isArray() ? Point(elementOf(value[0]), elementOf(value[1])) : Point();
    }
    static const batch_verify::BatchCurve& curveOf(const QJsonValue& set)
    {
        return set[u"name"] == u"E1"_s ? batch_verify::BatchCurve::withoutCofactor()
                                       : batch_verify::BatchCurve::withCofactorTwo();
    }

    /// The slow methods are left out of long products.
    static void compareMethods(const batch_verify::BatchCurve& curve, math::Terms<batch_verify::BatchCurve> terms,
                               const Point& sum)
    {
        math::MultiexpMonitor monitor;
        std::vector results{math::bucketProduct(curve, terms, monitor),
                            math::rescheduledProduct(curve, terms, 5, monitor)};
        if (terms.size() <= 1000) {
            results.push_back(math::separateProduct(curve, terms, monitor));
            results.push_back(math::binaryProduct(curve, terms, monitor));
            results.push_back(math::chunkedProduct(curve, terms, 5, monitor));
            results.push_back(math::rescheduledProduct(curve, terms, 1, monitor));
        }
        if (terms.size() <= 12) {
            results.push_back(math::subsetProduct(curve, terms, monitor));
        }
        QVERIFY(batch_verify::BatchCurve::basesOf(results) == std::vector(results.size(), sum));
    }

private slots:
    void initTestCase() { QVERIFY(!m_curves.isEmpty()); }

    void field()
    {
        for (const QJsonValue each : casesIn(m_vectors, u"field")) {
            const batch_verify::MersenneCubic a = elementOf(each[u"a"]);
            QVERIFY(a * elementOf(each[u"b"]) == elementOf(each[u"product"]));
            QVERIFY(a.squared() == a * a);
            QVERIFY(a.inverse() == elementOf(each[u"a_inverse"]));
            QVERIFY(math::fieldPower(a, integerOf(m_vectors[u"p"])) == elementOf(each[u"a_frobenius"]));
            QCOMPARE(a.norm(), each[u"a_norm"].toString().toULongLong());
        }
    }

    void shortProducts()
    {
        for (const QJsonValue set : m_curves) {
            QCOMPARE(curveOf(set).q(), integerOf(set[u"q"]));
            QVERIFY(curveOf(set).generator() == pointOf(set[u"G"]));
            for (const QJsonValue each : casesIn(set, u"cases")) {
                std::vector<math::Term<batch_verify::BatchCurve>> terms;
                for (const ZZ& scalar : integersOf(each[u"scalars"])) {
                    terms.push_back({pointOf(each[u"points"][std::ssize(terms)]), scalar});
                }
                compareMethods(curveOf(set), terms, pointOf(each[u"sum"]));
            }
        }
    }

    void longProducts()
    {
#ifdef NDEBUG
        constexpr long longest = 1'000'000;
#else
        constexpr long longest = 10'000; // a million would take minutes under the sanitizers
#endif
        for (const QJsonValue set : m_curves) {
            const batch_verify::BatchCurve& curve = curveOf(set);
            for (const QJsonValue each : casesIn(set, u"long")) {
                if (integerOf(each[u"n"]) > longest) {
                    continue;
                }
                std::vector<batch_verify::BatchCurve::Element> points(NTL::to_long(integerOf(each[u"n"])));
                std::ranges::generate(points, [&curve, point = batch_verify::BatchCurve::Element(pointOf(each[u"P0"])),
                                               step = pointOf(each[u"Q"])]() mutable {
                    curve.multiply(point, step);
                    return point;
                });
                const ZZ s = integerOf(each[u"s"]);
                std::vector<math::Term<batch_verify::BatchCurve>> terms;
                for (const Point& base : batch_verify::BatchCurve::basesOf(points)) {
                    terms.push_back({base, math::mulMod(terms.empty() ? ZZ(1) : terms.back().exponent, s, curve.q())});
                }
                compareMethods(curve, terms, pointOf(each[u"sum"]));
            }
        }
    }

    void domainTests()
    {
        for (const QJsonValue set : m_curves) {
            for (const QJsonValue each : casesIn(set, u"domain")) {
                QCOMPARE(curveOf(set).passesDomainTest(pointOf(each[u"point"])), each[u"valid"].toBool());
            }
        }
    }

    void batches()
    {
        using enum batch_verify::Strictness;
        // Only the curve with a cofactor has batches, so they are counted over all curves.
        int batchCount = 0;
        for (const QJsonValue set : m_curves) {
            const batch_verify::BatchCurve& curve = curveOf(set);
            for (const QJsonValue each : set[u"batch"].toArray()) {
                ++batchCount;
                std::vector<batch_verify::PointClaim> claims;
                for (const ZZ& e : integersOf(each[u"e"])) {
                    claims.push_back({pointOf(each[u"h0"][std::ssize(claims)]), e});
                }
                QCOMPARE(std::ranges::all_of(claims, std::bind_front(batch_verify::verifyClaim, std::cref(curve))),
                         each[u"separate"].toBool());
                for (const batch_verify::BatchMethod method :
                     {batch_verify::BatchMethod::Rescheduled, batch_verify::BatchMethod::Buckets}) {
                    QCOMPARE(verifyBatch(curve, claims, integersOf(each[u"r"]), Lenient, method),
                             each[u"lenient"].toBool());
                    QCOMPARE(verifyBatch(curve, claims, integersOf(each[u"r"]), Strict, method),
                             each[u"strict"].toBool());
                }
            }
        }
        QVERIFY(batchCount > 0);
    }
};

MOVALAB_SUITE(MultiexpVectorsTest);

} // namespace movalab::test

#include "multiexp_vectors_test.moc"
