#include "core/learning/lesson.h"

#include <bit>
#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/learning/lesson.cpp"
#include <hwy/foreach_target.h>

#include "core/learning/vector_ops.h"

HWY_BEFORE_NAMESPACE();
namespace plab::HWY_NAMESPACE {
namespace {

/// Weights and their peaks while a loop works on them. Those of narrow rows stay in registers.
template <int Width>
struct HeldWeights {
    std::array<double, Width + 1> values;
    std::array<double, Width + 1> peaks;

    HWY_INLINE explicit HeldWeights(Neuron& neuron) {
        for (int index = 0; index <= Width; ++index) {
            values[index] = neuron.weights[index];
            peaks[index] = neuron.peaks[index];
        }
    }
    HWY_INLINE void putBack(Neuron& neuron) const {
        for (int index = 0; index <= Width; ++index) {
            neuron.weights[index] = values[index];
            neuron.peaks[index] = peaks[index];
        }
    }
};

template <>
struct HeldWeights<wide> {
    std::span<double> values;
    std::span<double> peaks;

    HWY_INLINE explicit HeldWeights(Neuron& neuron)
        : values(neuron.weights.data(), neuron.weights.size()),
          peaks(neuron.peaks.data(), neuron.peaks.size()) {}
    HWY_INLINE void putBack(Neuron& /*neuron*/) const {}
};

/// Most rows are so clearly right that no tolerance can matter. The pass skips those as fast as it
/// can read them, and gives only the suspects the exact test.
template <int Width, Mode Updates>
class Pass {
public:
    /// Updates go to `into`: online that is the working neuron itself.
    HWY_INLINE Pass(const RowRun& rows, const Lesson& lesson, LearnerState& state, Neuron& into)
        : m_rows(rows), m_lesson(lesson), m_state(state), m_working(state.working), m_into(into),
          m_roundings(state.roundings),
          m_rowUpdates(state.rowUpdates.empty() ? nullptr : state.rowUpdates.data()),
          m_band(widestTolerance()) {}

    /// Returns the number of rows presented.
    HWY_INLINE int run() {
        int offset = 0;
        if constexpr (interleaves<Width>) {
            while (offset + window <= m_rows.count && !m_lesson.teacher.linear && !usedUp()) {
                offset = presentWindow(offset);
            }
        }
        while (offset < m_rows.count && !usedUp()) {
            offset = nextSuspect(offset);
            if (offset < m_rows.count) {
                present(offset++);
            }
        }
        return offset;
    }

    /// Returns the number of updates.
    HWY_INLINE int finish(Neuron& into) {
        (online ? m_working : m_into).putBack(into);
        return m_updates;
    }

private:
    static constexpr bool online = Updates == Mode::Online;
    static constexpr int window = 16;

    HWY_INLINE int width() const { return Width == wide ? m_rows.width : Width; }
    HWY_INLINE const double* row(int offset) const {
        return m_rows.values + std::ptrdiff_t(offset) * width();
    }
    HWY_INLINE bool usedUp() const { return online && m_updates == m_lesson.mostUpdates; }
    HWY_INLINE double precision(int updates) const {
        return precisionAfter(m_lesson.roundoff, width(), m_roundings + (online ? updates : 0));
    }
    HWY_INLINE double sizeOfNet(const double* inputs) const {
        return dot<Width, Terms::Absolute>(inputs, m_working.peaks.data(), width()) +
               m_working.peaks[width()];
    }

    /// A bound on a threshold unit's tolerance for these rows, whichever updates follow.
    HWY_INLINE double widestTolerance() const {
        const double growth = m_lesson.mostUpdates * m_lesson.rate * m_lesson.teacher.stride() *
                              (1 + dot<Width>(m_rows.sizes, m_rows.sizes, width()));
        return 2 * precision(m_lesson.mostUpdates) * (sizeOfNet(m_rows.sizes) + growth);
    }

    HWY_INLINE int nextSuspect(int offset) const {
        for (; offset < m_rows.count && !m_lesson.teacher.linear; ++offset) {
            const double net =
                dot<Width, Terms::Streamed>(row(offset), m_working.values.data(), width()) +
                m_working.values[width()];
            if (!(m_lesson.teacher.sign(m_rows.tags[offset]) * net > m_band)) {
                break;
            }
        }
        return offset;
    }

    /// Presents `window` rows, or online those up to the first update. Returns the next row.
    HWY_INLINE int presentWindow(int first) {
        std::uint64_t above = 0;
        std::uint64_t below = 0;
        for (int offset = 0; offset < window; offset += lanes) {
            const Vector nets = netsAt<Width>(row(first + offset), m_working.values.data());
            above |= bitsOf(doubles, hn::Gt(nets, hn::Set(doubles, m_band))) << offset;
            below |= bitsOf(doubles, hn::Lt(nets, hn::Set(doubles, -m_band))) << offset;
        }
        const std::uint64_t positive = positiveBits(m_lesson.teacher, m_rows.tags + first);
        for (auto suspects = std::uint16_t(~((above & positive) | (below & ~positive)));
             suspects != 0; suspects &= suspects - 1) {
            const int offset = first + __builtin_ctz(suspects);
            if (present(offset) && online) {
                return offset + 1;
            }
        }
        return first + window;
    }

    /// Returns true if the row caused an update.
    HWY_INLINE bool present(int offset) {
        const double* inputs = row(offset);
        const Tag tag = m_rows.tags[offset];
        const double net = dot<Width, Terms::Streamed>(inputs, m_working.values.data(), width()) +
                           m_working.values[width()];
        const Teacher& teacher = m_lesson.teacher;
        const bool clearlyWrong = !teacher.linear && teacher.sign(tag) * net < -m_band;
        if (!clearlyWrong &&
            !teacher.causesUpdate(tag, net, precision(m_updates) * sizeOfNet(inputs))) {
            return false;
        }
        if (online && m_lesson.rule == Rule::Averaged) {
            addToAverage(m_lesson.step + offset);
        }
        addTerm(online ? m_working : m_into, inputs, m_lesson.rate * teacher.error(tag, net));
        if (m_rowUpdates != nullptr) {
            ++m_rowUpdates[m_rows.place(offset)];
        }
        ++m_updates;
        return true;
    }

    HWY_INLINE void addTerm(HeldWeights<Width>& weights, const double* inputs,
                            double factor) const {
        double biasFactor = factor;
        if (m_lesson.rule == Rule::Normalized) {
            factor /= std::sqrt(1 + dot<Width>(inputs, inputs, width()));
            biasFactor /= std::numbers::sqrt2;
        }
        addScaled<Width>(weights.values.data(), factor, inputs, width());
        if (m_lesson.hasBias) {
            weights.values[width()] += biasFactor;
        }
        raisePeaks<Width>(weights.peaks.data(), weights.values.data(), width());
    }

    /// The weights have stood still since the last update, so one product adds all those steps.
    HWY_INLINE void addToAverage(Step step) {
        const auto steps = double(step - m_state.summedSteps);
        addScaled<Width>(m_state.sum.data(), steps, m_working.values.data(), width());
        m_state.sum[width()] += steps * m_working.values[width()];
        m_state.summedSteps = step;
    }

    RowRun m_rows;
    Lesson m_lesson;
    LearnerState& m_state;
    HeldWeights<Width> m_working;
    HeldWeights<Width> m_into;
    std::int64_t m_roundings;
    std::int64_t* m_rowUpdates;
    double m_band;
    int m_updates = 0;
};

template <int Width>
struct OnlineLoop {
    static HWY_NOINLINE int run(const RowRun& rows, const Lesson& lesson, LearnerState& state) {
        Pass<Width, Mode::Online> pass(rows, lesson, state, state.working);
        const int presented = pass.run();
        const int updates = pass.finish(state.working);
        state.updates += updates;
        state.roundings += updates;
        return presented;
    }
};

template <int Width>
struct BatchLoop {
    static HWY_NOINLINE void run(const RowRun& rows, const Lesson& lesson, LearnerState& state,
                                 BatchSum& batch) {
        Pass<Width, Mode::Batch> pass(rows, lesson, state, batch.sum);
        pass.run();
        batch.terms += pass.finish(batch.sum);
    }
};

int learnOnline(const RowRun& rows, const Lesson& lesson, LearnerState& state) {
    return runForWidth<OnlineLoop>(rows.width, rows, lesson, state);
}

void learnInBatch(const RowRun& rows, const Lesson& lesson, LearnerState& state, BatchSum& batch) {
    runForWidth<BatchLoop>(rows.width, rows, lesson, state, batch);
}

} // namespace
} // namespace plab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace plab {

HWY_EXPORT(learnOnline);
HWY_EXPORT(learnInBatch);

int learnOnline(const RowRun& rows, const Lesson& lesson, LearnerState& state) {
    return HWY_DYNAMIC_DISPATCH(learnOnline)(rows, lesson, state);
}

void learnInBatch(const RowRun& rows, const Lesson& lesson, LearnerState& state, BatchSum& batch) {
    HWY_DYNAMIC_DISPATCH(learnInBatch)(rows, lesson, state, batch);
}

} // namespace plab
#endif
