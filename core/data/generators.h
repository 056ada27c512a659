#pragma once

#include "core/base/job_control.h"
#include "core/data/dataset.h"

#include <QMap>

#include <functional>

namespace plab {

class Random;

/// Described once for the command line, the dialog and sweeps.
struct GeneratorParameter {
    QString name;
    QString label;
    QString help;
    double initial;
    double lowest;
    double highest;
    /// The dialog's arrow step; 1 or more means whole numbers only.
    double step;

    bool whole() const { return step >= 1; }
};

/// Values by parameter name; a missing one takes its initial value.
using GeneratorValues = QMap<QString, double>;

struct Generator {
    /// Draws one point of the positive or the negative class.
    using Draw = std::function<void(Random& random, bool positive, std::span<double> point)>;

    QString name;
    QString label;
    /// The kind's own parameters, then those that all kinds have.
    std::vector<GeneratorParameter> parameters;
    Draw (*prepare)(const GeneratorValues& values);
};

std::vector<Generator> generators();
Result<Generator> findGenerator(const QString& name);

/// Classes "-1" and "1"; test rows come last.
Result<Dataset> generate(const Generator& generator, GeneratorValues values,
                         JobControl& control = JobControl::none());

} // namespace plab
