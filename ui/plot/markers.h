#pragma once

#include "core/data/block.h"
#include "ui/theme/theme.h"

class QPainter;

namespace plab {

/// A class's shape in its colour: filled for a training row, hollow for a test row.
void paintMarker(QPainter& painter, QPointF centre, double radius, Tag tag, const Theme& theme);

/// The ring around a wrong point, and the halo behind a selected one, for a marker of `radius`.
void paintWrongRing(QPainter& painter, QPointF centre, double radius, const Theme& theme);
void paintSelectionHalo(QPainter& painter, QPointF centre, double radius, const Theme& theme);
/// How far those reach from the centre.
double markerReach(double radius);

QIcon classIcon(int classIndex);

} // namespace plab
