#pragma once

#include "core/io/import_plan.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QListWidget;

namespace plab {

/// Lets the user pick the label, the features and the classes of a table.
class RolePicker : public QWidget {
    Q_OBJECT

public:
    /// The user's choices are written to `options`.
    explicit RolePicker(ImportOptions& options);

    void showPlan(const Table& table, const ImportPlan& plan);

signals:
    void changed();

private:
    void pickLabel();
    void pickLabels(const QStringList& columns);
    void pickFeatures(const QStringList& columns);
    void pickClasses();

    ImportOptions& m_options;
    QComboBox* m_label;
    QListWidget* m_labels;
    QListWidget* m_features;
    QLabel* m_classesCaption;
    QListWidget* m_classes;
    /// As numbers from 1, like all columns here.
    QStringList m_shownLabels;
    int m_width = 0;
    bool m_severalLabels = false;
};

} // namespace plab
