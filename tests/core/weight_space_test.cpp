#include "core/analysis/weight_space.h"
#include "core/engine/recorder.h"
#include "tests/core/sample_data.h"
#include "tests/registry.h"

namespace plab {

class WeightSpaceTest : public QObject {
    Q_OBJECT

    static WeightSlice lastSlice(const Dataset& data, const QString& options) {
        const RunPtr run = *recordRun(data, optionsOf(options));
        return weightSlice(*run->problem(), *run->result(), {}, {-10, -10, 20, 20});
    }

private slots:
    void thePathHasEveryUpdate() {
        const RunPtr run = *recordRun(datasetOf({{3, 3, 1}, {4, 3, 1}, {1, 1, -1}}), {});
        const WeightPath path = weightPath(run, {0, 0, 2});
        QCOMPARE(path.points,
                 (std::vector<QPointF>{
                     {0, 0}, {3, 1}, {2, 0}, {1, -1}, {0, -2}, {3, -1}, {2, -2}, {1, -3}}));
        QCOMPARE(path.steps[2], 3);
        QVERIFY(!path.thinned);
        QVERIFY(weightPath(*recordRun(xorGate(), {}), {}).thinned);
    }

    void theSolutionsOfAndAreATriangle() {
        // With the bias at −4: w₁ < 4, w₂ < 4 and w₁ + w₂ > 4.
        const WeightSlice slice = lastSlice(andGate(), "");
        QCOMPARE(slice.constraints.size(), 4U);
        QCOMPARE(slice.solutions.size(), 3U);
        for (const QPointF corner : {QPointF(4, 0), QPointF(4, 4), QPointF(0, 4)}) {
            QVERIFY(std::ranges::any_of(slice.solutions, [&](QPointF point) {
                return (point - corner).manhattanLength() < 1e-12;
            }));
        }
    }

    void contradictingRowsLeaveNoSolutions() {
        QVERIFY(lastSlice(xorGate(), "").solutions.empty());
        QVERIFY(lastSlice(datasetOf({{0.1, 0.7, 1}, {0.3, 2.1, -1}}), "no-bias").solutions.empty());
    }
};

PLAB_TEST(WeightSpaceTest)

} // namespace plab

#include "weight_space_test.moc"
