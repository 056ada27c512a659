#pragma once

#include "core/io/project.h"

namespace plab {

struct Example {
    QString name;
    /// In the current language.
    QString title;
    QString notes;
};

/// In the order of the menu.
std::vector<Example> examples();
Result<Project> loadExample(const QString& name);

} // namespace plab
