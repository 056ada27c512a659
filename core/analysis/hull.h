#pragma once

#include "core/base/job_control.h"
#include "core/data/dataset.h"

#include <QPointF>

#include <functional>

namespace plab {

/// The convex hull of the rows whose tag passes `keep`, in the plane of two features,
/// anticlockwise. It has one or two corners if the rows lie on a spot or a line.
std::vector<QPointF> convexHull(const Dataset& data, int xFeature, int yFeature,
                                const std::function<bool(Tag)>& keep,
                                JobControl& control = JobControl::none());

} // namespace plab
