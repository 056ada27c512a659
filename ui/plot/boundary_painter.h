#pragma once

#include "ui/plot/plane_net.h"
#include "ui/theme/theme.h"

class QPainter;
class QPen;

namespace plab {

/// Tints each part of the plot area in the colour of the class predicted there.
void paintRegions(QPainter& painter, const PlotMapping& mapping, const std::vector<PlaneNet>& nets,
                  const Coding& coding, const Theme& theme);

/// The borders between those parts.
void paintBorders(QPainter& painter, const PlotMapping& mapping, const std::vector<PlaneNet>& nets,
                  const Coding& coding, const Theme& theme);

/// Where one net is zero, straight or curved.
void paintZeroLine(QPainter& painter, const PlotMapping& mapping, const PlaneNet& net,
                   const QPen& pen);

/// An arrow with a filled head, and a name beyond its tip.
void paintArrow(QPainter& painter, const QLineF& arrow, const QString& name, const Theme& theme);

} // namespace plab
