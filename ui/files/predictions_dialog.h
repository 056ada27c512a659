#pragma once

#include "core/io/predictions.h"

class QWidget;

namespace plab {

/// A dialog with the rows of the file at `path` and their predicted classes, which saves them as
/// CSV.
void showPredictions(QWidget* parent, const QString& path,
                     const std::shared_ptr<const Predictions>& predictions);

} // namespace plab
