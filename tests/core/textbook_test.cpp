#include "tests/core/sample_data.h"
#include "tests/registry.h"

namespace plab {

/// Answers printed in textbooks, or worked out on paper.
class TextbookTest : public QObject {
    Q_OBJECT

    using Values = std::vector<double>;

    static void expect(const Dataset& data, const QString& options, const Values& weights,
                       int updates, int epochs, Stop stop) {
        Trainer trainer(problemOf(data, options));
        trainer.runToEnd();
        const Eigen::VectorXd result = trainer.reported().ownUnits(0);
        QCOMPARE(Values(result.begin(), result.end()), weights);
        QCOMPARE(trainer.state().updates(), updates);
        QCOMPARE(trainer.epochs(), epochs);
        QCOMPARE(stopName(trainer.state().stop), stopName(stop));
    }

private slots:
    void andGateAtAnyRate() {
        expect(andGate(), "", {3, 2, -4}, 18, 9, Stop::Converged);
        expect(andGate(), "rate=0.1", {0.3, 0.2, -0.4}, 18, 9, Stop::Converged);
    }

    void xorNeverConverges() {
        expect(xorGate(), "epochs=100", {0, 0, 0}, 400, 100, Stop::EpochLimit);
        expect(xorGate(), "min-change=0.001", {0, 0, 0}, 4, 1, Stop::Stalled);
        expect(xorGate(), "degree=2", {1, 1, 1, -6, 1, -1}, 29, 10, Stop::Converged);
    }

    void liHang() {
        const Dataset data = datasetOf({{3, 3, 1}, {4, 3, 1}, {1, 1, -1}});
        expect(data, "", {1, 1, -3}, 7, 6, Stop::Converged);
        expect(data, "order=first-mistake", {1, 1, -3}, 7, 8, Stop::Converged);
        expect(data, "order=1,3,3,3,2,3,3,3,1,3,3 epochs=1", {2, 1, -5}, 11, 1, Stop::EpochLimit);
        expect(data, "order=1", {3, 3, 1}, 1, 2, Stop::Stalled);
    }

    void hagan() {
        expect(datasetOf({{1, 2, 1}, {-1, 2, 0}, {0, -1, 0}}),
               "convention=hardlim no-bias weights=1,-0.8 goal=0", {3, 0.2, 0}, 3, 1, Stop::Goal);
        const Dataset four = datasetOf({{2, 2, 0}, {1, -2, 1}, {-2, 2, 0}, {-1, 1, 1}});
        expect(four, "convention=hardlim goal=0", {-2, -3, 1}, 3, 2, Stop::Goal);
        expect(four, "convention=hardlims goal=0", {-4, -6, 2}, 3, 2, Stop::Goal);
        expect(datasetOf({{1, -1, -1, 0}, {1, 1, -1, 1}}), "rule=adaline no-bias rate=0.4 epochs=2",
               {-0.0384, 1.0496, 0.0384, 0}, 4, 2, Stop::EpochLimit);
    }

    void aDivergingAdalineNeverReachesItsGoal() {
        const Dataset four = datasetOf({{2, 2, 0}, {1, -2, 1}, {-2, 2, 0}, {-1, 1, 1}});
        for (const QString rate : {"0.2", "1", "50"}) {
            Trainer trainer(problemOf(
                four,
                "convention=hardlim rule=adaline mode=batch goal=0.1 epochs=5000 rate=" + rate));
            trainer.runToEnd();
            QCOMPARE(stopName(trainer.state().stop), "diverged");
        }
    }

    void aSmallShareStillHoldsARowOut() {
        QCOMPARE(problemOf(andGate(), "split=0.1")->test.rows(), 1);
        QCOMPARE(optionsOf("split=30%").split, 0.3);
    }

    void batchMode() {
        const Dataset six =
            datasetOf({{-9, 15, 0}, {1, -8, 1}, {-12, 4, 0}, {-4, 5, 0}, {0, 11, 0}, {5, 9, 1}});
        expect(six, "convention=hardlim mode=batch rate=0.2", {7, -3.4, -0.4}, 3, 4,
               Stop::Converged);
    }

    void scaledWeightsAreInOwnUnits() {
        expect(datasetOf({{100, 1000, -1}, {300, 3000, 1}}), "scale=standard", {0.01, 0.001, -5}, 1,
               2, Stop::Converged);
    }
};

PLAB_TEST(TextbookTest)

} // namespace plab

#include "textbook_test.moc"
