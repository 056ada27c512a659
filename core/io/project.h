#pragma once

#include "core/learning/model.h"

namespace plab {

/// How the plot is shown.
struct ViewState {
    struct Window {
        double left, right, bottom, top;
        /// Whether one unit is as long across as up; the plot then widens one range to suit.
        bool equalScales;

        bool operator==(const Window&) const = default;
    };

    int xFeature = 0;
    int yFeature = 1;
    /// Look along the boundary: the horizontal axis is the distance from it.
    bool alongWeights = false;
    /// With several neurons, the one that single-neuron views show.
    int neuron = 0;
    /// The weights across and up in weight space; the bias comes after the last input's.
    std::array<int, 2> weightAxes{0, 1};
    /// Unset fits the data.
    std::optional<Window> window;

    /// The name of the curve shown.
    QString curve = "errors";

    bool earlierLines = true;
    bool weightArrow = true;
    bool wrongPoints = true;
    bool widestMargin = false;
    bool updateCounts = false;

    bool operator==(const ViewState&) const = default;
};

/// What a `.plab` file holds.
struct Project {
    /// A timeline position that means "wherever the run ends".
    static constexpr Step atEnd = std::numeric_limits<Step>::max();

    Dataset data;
    TrainingOptions options;
    ViewState view;
    QString title;
    QString notes;
    Step position = atEnd;
    /// The result of the run, if it had ended when the project was saved.
    std::optional<Model> model;
};

} // namespace plab
