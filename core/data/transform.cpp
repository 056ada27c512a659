#include "core/data/transform.h"

#include "core/base/number_text.h"
#include "core/data/edits.h"

#include <algorithm>
#include <cmath>

namespace plab {
namespace {

double productOf(const Transform::Term& term, const double* row) {
    double value = row[term[0]];
    for (int place = 1; place < 3 && term[place] >= 0; ++place) {
        value *= row[term[place]];
    }
    return value;
}

QStringList termNames(const std::vector<Transform::Term>& terms, const QStringList& features,
                      const QString& times, const QStringList& powers) {
    QStringList names;
    for (const Transform::Term& term : terms) {
        QStringList factors;
        for (int place = 0; place < 3 && term[place] >= 0;) {
            const int power = int(std::count(term.begin(), term.end(), term[place]));
            factors << features[term[place]] + powers[power - 1];
            place += power;
        }
        names << factors.join(times);
    }
    return names;
}

/// Calls `visit(input, value)` for each unscaled input of each training row.
template <typename Visit>
void forEachInput(const Transform& transform, const Dataset& data, JobControl& control,
                  Visit&& visit) {
    for (const Block& block : data.blocks()) {
        control.poll();
        for (int offset = 0; offset < block.rows(); ++offset) {
            if (isTest(block.tags()[offset])) {
                continue;
            }
            for (int input = 0; input < transform.inputs(); ++input) {
                visit(input, productOf(transform.terms[input], block.row(offset)));
            }
        }
    }
}

/// A compensated sum, so that a value equal to the mean scales to zero however many rows there are.
struct CarefulSum {
    double sum = 0;
    double lost = 0;

    void add(double value) {
        const double corrected = value - lost;
        const double next = sum + corrected;
        lost = (next - sum) - corrected;
        sum = next;
    }
};

} // namespace

std::int64_t Transform::inputCount(int features, int degree) {
    std::int64_t combinations = 1;
    for (int power = 1; power <= degree; ++power) {
        combinations = combinations * (features + power) / power;
    }
    return combinations - 1;
}

Transform Transform::products(int features, int degree) {
    Transform transform;
    transform.features = features;
    transform.degree = degree;
    for (int feature = 0; feature < features; ++feature) {
        transform.terms.push_back({feature, -1, -1});
    }
    std::size_t begin = 0;
    for (int place = 1; place < degree; ++place) {
        const std::size_t end = transform.terms.size();
        for (; begin < end; ++begin) {
            Term term = transform.terms[begin];
            for (term[place] = term[place - 1]; term[place] < features; ++term[place]) {
                transform.terms.push_back(term);
            }
        }
    }
    return transform;
}

void Transform::fit(const Dataset& data, Scaling scaling, bool shifted, JobControl& control) {
    if (scaling == Scaling::None) {
        return;
    }
    std::vector<double> low(inputs(), INFINITY);
    std::vector<double> high(inputs(), -INFINITY);
    std::vector<CarefulSum> sums(inputs());
    forEachInput(*this, data, control, [&](int input, double value) {
        low[input] = std::min(low[input], value);
        high[input] = std::max(high[input], value);
        sums[input].add(value);
    });

    const double rows = data.trainingRows();
    shift = low;
    scale.assign(inputs(), 1);
    for (int input = 0; input < inputs(); ++input) {
        if (high[input] > low[input]) {
            scale[input] = high[input] - low[input];
            shift[input] = scaling == Scaling::Standard ? sums[input].sum / rows : low[input];
        }
    }
    if (scaling == Scaling::Standard) {
        // In units of the range, so that the squares neither overflow nor vanish.
        std::vector<CarefulSum> squares(inputs());
        forEachInput(*this, data, control, [&](int input, double value) {
            const double distance = (value - shift[input]) / scale[input];
            squares[input].add(distance * distance);
        });
        for (int input = 0; input < inputs(); ++input) {
            scale[input] *= high[input] > low[input] ? std::sqrt(squares[input].sum / rows) : 1;
        }
    }
    if (!shifted) {
        shift.assign(inputs(), 0);
    }
}

void Transform::apply(const double* row, double* out) const {
    for (int input = 0; input < inputs(); ++input) {
        const double value = productOf(terms[input], row);
        out[input] = scale.empty() ? value : (value - shift[input]) / scale[input];
    }
}

Block Transform::apply(const Block& block) const {
    if (isIdentity()) {
        return block;
    }
    std::vector<double> values(std::size_t(block.rows()) * inputs());
    for (int offset = 0; offset < block.rows(); ++offset) {
        apply(block.row(offset), values.data() + std::size_t(offset) * inputs());
    }
    return {std::move(values), {block.tags(), block.tags() + block.rows()}};
}

Dataset Transform::apply(const Dataset& data, JobControl& control, bool (*keep)(Tag)) const {
    if (isIdentity()) {
        return rowsWhere(data, keep);
    }
    BlockBuilder builder(inputs());
    std::vector<double> converted(inputs());
    data.forEachRow([&](Row, const double* row, Tag tag) {
        if (keep(tag)) {
            control.poll();
            apply(row, converted.data());
            builder.add(converted.data(), tag);
        }
    });
    Schema schema = data.schema();
    schema.features = inputNames(schema.features);
    return {std::move(schema), builder.finish()};
}

QStringList Transform::inputNames(const QStringList& featureNames) const {
    return termNames(terms, featureNames, "*", {"", "^2", "^3"});
}

QStringList Transform::shownInputNames(const QStringList& featureNames) const {
    QStringList shown;
    for (const QString& name : featureNames) {
        shown << shownName(name);
    }
    return termNames(terms, shown, "·", {"", "²", "³"});
}

} // namespace plab
