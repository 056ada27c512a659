#include "ui/export/export_view.h"

#include "core/base/tr.h"
#include "ui/analysis/analysis_figures.h"
#include "ui/export/basic_figures.h"

#include <QFileInfo>

namespace plab {

QString ExportRequest::titleFor(const QString& subject) const {
    return title.value_or(project.title.isEmpty() ? subject : project.title + " · " + subject);
}

Status ExportView::checkPath(const QString& path) const {
    if (!suffixes().contains(QFileInfo(path).suffix().toLower())) {
        return usageError(Tr::tr("%1: for the view “%2” the name must end in one of .%3")
                              .arg(path, name, suffixes().join(" .")));
    }
    return {};
}

Status ExportView::save(const ExportRequest& request, const QString& path,
                        JobControl& control) const {
    if (Status valid = checkPath(path); !valid) {
        return valid;
    }
    if (otherSuffixes.contains(QFileInfo(path).suffix().toLower())) {
        return writeOther(request, path, control);
    }
    const auto made = figure(request, control);
    if (!made) {
        return made.error();
    }
    return saveFigure(
        [&](QPainter& painter, const QRectF& rect, const Theme& theme) {
            (*made)(painter, rect, theme);
            control.poll();
        },
        request.format, path);
}

std::vector<ExportView> exportViews() {
    return {
        {"plot", Tr::tr("Plot"), plotFigure},
        {"curve", Tr::tr("Curve"), curveFigure, {}, {}, true},
        {"weights", Tr::tr("Weight curves"), weightsFigure, {}, {}, true},
        {"confusion", Tr::tr("Confusion matrix"), confusionFigure},
        {"network", Tr::tr("Network diagram"), networkFigure},
        {"weight-space", Tr::tr("Weight space"), weightSpaceFigure},
        {"comparison", Tr::tr("Comparison"), comparisonFigure, {}, {}, true},
    };
}

} // namespace plab
