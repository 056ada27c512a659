#pragma once

#include "ui/document/session.h"

#include <QAbstractTableModel>

namespace plab {

/// One page of the document's rows, for editing: the features, the class, then α and the role.
class DataModel : public QAbstractTableModel {
public:
    static constexpr int pageSize = 10'000;

    DataModel(Session& session, QObject* parent);

    /// Shows these rows as they are now. Returns whether the table changed shape.
    bool refresh(RowSet rows);
    /// The row of the data behind each line.
    const RowSet& rows() const { return m_rows; }
    int classColumn() const { return m_data.width(); }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    QString updatesText(Row row) const;
    void bringIntoView(Row row);

    Session& m_session;
    Dataset m_data;
    RowSet m_rows;
};

} // namespace plab
