#include "ui/panels/data_model.h"

#include "core/base/number_text.h"
#include "core/base/tr.h"
#include "ui/document/point_edits.h"
#include "ui/plot/markers.h"
#include "ui/plot/plot_mapping.h"

namespace plab {

DataModel::DataModel(Session& session, QObject* parent)
    : QAbstractTableModel(parent), m_session(session) {}

bool DataModel::refresh(RowSet rows) {
    const Dataset& data = m_session.playback().shownData();
    const bool reshaped = rows != m_rows || data.schema().features != m_data.schema().features;
    if (reshaped) {
        beginResetModel();
    }
    m_data = data;
    m_rows = std::move(rows);
    if (reshaped) {
        endResetModel();
    } else if (rowCount() > 0) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        emit headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
    }
    return reshaped;
}

int DataModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_rows.size());
}

int DataModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_data.width() + 2;
}

QString DataModel::updatesText(Row row) const {
    if (isTest(m_data.tag(row))) {
        return Tr::tr("test");
    }
    const MomentPtr& moment = m_session.playback().moment();
    const auto updates =
        moment && moment->problem->data.isSameAs(m_data) ? moment->updatesBy(row) : std::nullopt;
    return updates ? QString::number(*updates) : QString();
}

QVariant DataModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Row row = m_rows[index.row()];
    const int column = index.column();
    const int classIndex = classOf(m_data.tag(row));
    if (role == Qt::DisplayRole || role == Qt::EditRole) {
        if (column < classColumn()) {
            return role == Qt::EditRole ? exactNumber(m_data.row(row)[column])
                                        : shownNumber(m_data.row(row)[column], 7);
        }
        return column == classColumn() ? m_data.schema().classes[classIndex] : updatesText(row);
    }

    const MomentPtr& moment = m_session.playback().moment();
    if (role == Qt::BackgroundRole && moment && moment->problem->data.isSameAs(m_data) &&
        moment->predictedClass(row) != classIndex) {
        return currentTheme().tint(currentTheme().wrong, 0.14);
    }
    return {};
}

QVariant DataModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::ToolTipRole && orientation == Qt::Horizontal) {
        return section > classColumn() ? Tr::tr("The updates that this point has caused so far.")
                                       : "<qt>" + headerData(section, orientation, Qt::DisplayRole)
                                                      .toString()
                                                      .toHtmlEscaped();
    }
    // Beside the row number, the marker stays in sight however many features there are.
    if (role == Qt::DecorationRole && orientation == Qt::Vertical && section >= 0 &&
        section < rowCount()) {
        return classIcon(classOf(m_data.tag(m_rows[section])));
    }
    if (role != Qt::DisplayRole || section < 0) {
        return {};
    }
    if (orientation == Qt::Vertical) {
        return section < rowCount() ? m_data.schema().rowNumber(m_rows[section]) : QVariant();
    }
    if (section < classColumn()) {
        return shownName(m_data.schema().features[section]);
    }
    return section == classColumn() ? Tr::tr("Class") : "α";
}

Qt::ItemFlags DataModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index) |
           (index.isValid() && index.column() <= classColumn() ? Qt::ItemIsEditable
                                                               : Qt::NoItemFlags);
}

/// A typed point must not land out of sight.
void DataModel::bringIntoView(Row row) {
    Document& document = m_session.document();
    const auto& window = document.view().window;
    const QPointF at =
        PlotAxes::of(document.data(), document.view()).position(document.data(), row);
    if (window && (at.x() < window->left || at.x() > window->right || at.y() < window->bottom ||
                   at.y() > window->top)) {
        document.changeView([](ViewState& view) { view.window.reset(); });
    }
}

bool DataModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    Document& document = m_session.document();
    const Row row = m_rows[index.row()];
    const QString text = value.toString().trimmed();
    const bool stale =
        document.data().rows() != m_data.rows() || document.data().width() != m_data.width();
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable) || stale ||
        text == data(index, role).toString()) {
        return false;
    }
    if (index.column() == classColumn()) {
        return m_session.report(relabelPoint(document, row, text));
    }
    const auto number = parseTypedNumber(text);
    if (!number) {
        return m_session.report(Error{Tr::tr("Row %1, %2: “%3” is not a number.")
                                          .arg(QString::number(m_data.schema().rowNumber(row)),
                                               m_data.schema().features[index.column()], text)});
    }
    document.setData(Tr::tr("Edit value"),
                     withRowsChanged(document.data(), {row}, [&](std::span<double> values) {
                         values[index.column()] = *number;
                     }));
    bringIntoView(row);
    return true;
}

} // namespace plab
