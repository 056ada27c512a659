#pragma once

#include <QPolygonF>

#include <functional>
#include <vector>

namespace plab {

/// The curves in `area` along which `value` changes sign, from samples `spacing` apart.
std::vector<QPolygonF> zeroContours(const std::function<double(QPointF)>& value, const QRectF& area,
                                    double spacing);

} // namespace plab
