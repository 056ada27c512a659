#include "core/engine/run.h"

namespace plab {
namespace {

template <typename Item>
void keepEverySecond(std::vector<Item>& items) {
    for (std::size_t index = 2; index < items.size(); index += 2) {
        items[index / 2] = std::move(items[index]);
    }
    items.resize((items.size() + 1) / 2);
}

CurvePoint curvePointOf(const EpochRecord& record) {
    const Score& score = record.training;
    CurvePoint point{record.epoch,
                     double(record.updates),
                     double(score.errors()),
                     record.test ? double(record.test->errors()) : 0,
                     score.criterion,
                     *score.mae(),
                     *score.mse(),
                     score.sse,
                     {}};
    for (int neuron = 0; neuron < score.neurons && point.weights.size() < CurvePoint::mostWeights;
         ++neuron) {
        const Eigen::VectorXd weights = record.model.ownUnits(neuron);
        const auto room = Eigen::Index(CurvePoint::mostWeights - point.weights.size());
        point.weights.insert(point.weights.end(), weights.data(),
                             weights.data() + std::min(room, weights.size()));
    }
    return point;
}

} // namespace

std::size_t bytesOf(const TrainerState& state) {
    const LearnerState& learner = state.learners.front();
    const std::size_t numbers = 3 * learner.working.weights.size() +
                                2 * learner.pocket.weights.size() + learner.sum.size() +
                                learner.rowUpdates.size();
    return sizeof(state) + state.learners.size() * (2 * sizeof(learner) + numbers * sizeof(double));
}

Run::Run(ProblemPtr problem, std::size_t budget)
    : m_problem(std::move(problem)), m_budget(budget) {}

Run::Progress Run::progress() const {
    const std::lock_guard lock(m_mutex);
    return m_progress;
}

Run::Checkpoint Run::lastCheckpoint(const std::function<bool(const TrainerState&)>& early) const {
    const std::lock_guard lock(m_mutex);
    if (early(*m_latest)) {
        return m_latest;
    }
    return *std::prev(std::partition_point(m_checkpoints.begin() + 1, m_checkpoints.end(),
                                           [&](const Checkpoint& state) { return early(*state); }));
}

std::optional<Model> Run::result() const {
    const Checkpoint last = lastCheckpoint([](const TrainerState&) { return true; });
    if (last->stop == Stop::NotYet) {
        return std::nullopt;
    }
    return Trainer(m_problem, *last, JobControl::none()).reported();
}

QList<QPointF> Run::curve(const std::function<double(const CurvePoint&)>& value,
                          int buckets) const {
    const std::lock_guard lock(m_mutex);
    QList<QPointF> curve;
    const auto append = [&](std::size_t index) {
        const QPointF point(double(m_points[index].epoch), value(m_points[index]));
        if (std::isfinite(point.y()) && (curve.isEmpty() || point.x() > curve.back().x())) {
            curve << point;
        }
    };
    const std::size_t size = m_points.size() / buckets + 1;
    append(0);
    for (std::size_t first = 0; first < m_points.size(); first += size) {
        const auto bucket =
            std::span(m_points).subspan(first, std::min(size, m_points.size() - first));
        const auto [low, high] = std::ranges::minmax_element(bucket, {}, std::cref(value));
        append(first + (std::min(low, high) - bucket.begin()));
        append(first + (std::max(low, high) - bucket.begin()));
    }
    append(m_points.size() - 1);
    return curve;
}

std::vector<CurvePoint> Run::pointsBefore(std::int64_t epoch, int count) const {
    const std::lock_guard lock(m_mutex);
    const auto end = std::ranges::lower_bound(m_points, epoch, {}, &CurvePoint::epoch);
    const auto newest = std::make_reverse_iterator(end);
    return {newest, newest + std::min<std::ptrdiff_t>(count, end - m_points.begin())};
}

void Run::addEpoch(const EpochRecord& record, bool last) {
    const std::lock_guard lock(m_mutex);
    m_progress.errors = record.training.errors();
    if (record.epoch % m_progress.curveStride != 0 && !last) {
        return;
    }
    m_points.push_back(curvePointOf(record));
    const std::size_t bytes =
        2 * sizeof(CurvePoint) + m_points.back().weights.size() * sizeof(double);
    if (m_points.size() * bytes > m_budget && !last) {
        keepEverySecond(m_points);
        m_progress.curveStride *= 2;
    }
}

void Run::addCheckpoint(const TrainerState& state, std::int64_t cycleEpochs) {
    auto checkpoint = std::make_shared<const TrainerState>(state);
    const std::lock_guard lock(m_mutex);
    m_latest = std::move(checkpoint);
    if (m_offered++ % m_checkpointStride == 0) {
        m_checkpoints.push_back(m_latest);
    }
    // Large data has large checkpoints and slow replays, and can spare the room.
    const Dataset& data = m_problem->data;
    const std::size_t room = m_budget + sizeof(double) * data.rows() * data.width() / 2;
    if (m_checkpoints.size() > std::max<std::size_t>(4, room / bytesOf(state))) {
        keepEverySecond(m_checkpoints);
        m_checkpointStride *= 2;
    }
    m_progress.steps = state.step;
    m_progress.epochs = state.step / m_problem->stepsPerEpoch();
    m_progress.updates = state.updates();
    m_progress.stop = state.stop;
    m_progress.cycleEpochs = cycleEpochs;
}

} // namespace plab
