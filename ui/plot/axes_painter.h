#pragma once

#include "ui/plot/plot_mapping.h"
#include "ui/theme/theme.h"

class QPainter;

namespace plab {

/// The room that `paintAxes` needs around the plot area.
QMarginsF axesMargins(const Theme& theme, bool numberLine = false);

/// The distance between grid lines across and up, in data units.
QSizeF gridSteps(const PlotMapping& mapping, const Theme& theme);

void paintGrid(QPainter& painter, const PlotMapping& mapping, const Theme& theme,
               bool numberLine = false);
/// Round tick values and the axes' names, outside the plot area.
void paintAxes(QPainter& painter, const PlotMapping& mapping, const Theme& theme,
               const QString& xName, const QString& yName, bool numberLine = false);

/// One line of plain text, cut short with "…" if it does not fit.
void paintText(QPainter& painter, const QRectF& rect, Qt::Alignment alignment, const QString& text,
               const QFont& font, const QColor& colour);
/// A font of `pixels`, or somewhat smaller if `text` then fits `width`.
QFont fittedFont(const Theme& theme, const QString& text, double width, double pixels,
                 bool bold = false);
/// `paintText`, turned to read upward.
void paintTextUpward(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font,
                     const QColor& colour);
/// A figure's heading; takes its height off `rect`. An empty title takes none.
void paintTitle(QPainter& painter, QRectF& rect, const QString& title, const Theme& theme);

} // namespace plab
