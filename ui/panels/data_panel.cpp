#include "core/base/tr.h"
#include "ui/document/point_edits.h"
#include "ui/panels/data_model.h"
#include "ui/panels/panels.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table_view.h"

#include <QAction>
#include <QHeaderView>
#include <QInputDialog>
#include <QMenu>
#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace plab {
namespace {

class DataPanel : public LazyPanel {
public:
    explicit DataPanel(Session& session)
        : m_session(session), m_document(session.document()),
          m_model(new DataModel(session, this)) {
        m_table->setModel(m_model);
        m_table->verticalHeader()->show();
        m_table->setIconSize({12, 12});
        m_table->horizontalHeader()->setMinimumSectionSize(30);
        m_table->horizontalHeader()->setContextMenuPolicy(Qt::CustomContextMenu);

        auto* buttons = new QHBoxLayout;
        buttons->setSpacing(4);
        addButton(*buttons, "add-row", Tr::tr("Add a row"), Qt::Key_Insert, &DataPanel::addRow);
        addButton(*buttons, "remove-row", Tr::tr("Erase the selected rows"), {},
                  &DataPanel::eraseRows);
        addButton(*buttons, "row-up", Tr::tr("Move the row up"), Qt::ALT | Qt::Key_Up,
                  &DataPanel::moveRowBy<-1>);
        addButton(*buttons, "row-down", Tr::tr("Move the row down"), Qt::ALT | Qt::Key_Down,
                  &DataPanel::moveRowBy<1>);
        buttons->addStretch();
        addButton(*buttons, "columns", Tr::tr("Add, rename or remove a feature"), {},
                  &DataPanel::editCurrentColumn);

        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(0, 6, 0, 0);
        layout->addLayout(buttons);
        layout->addWidget(m_table, 1);
        layout->addWidget(m_pager);

        connect(&m_document, &Document::problemChanged, this, &DataPanel::invalidate);
        connect(&session.playback(), &Playback::momentChanged, this, &DataPanel::invalidate);
        connect(m_pager, &Pager::turned, this, &DataPanel::invalidate);
        connect(&m_document, &Document::selectionChanged, this, [this] {
            m_selectionStale = m_selectionStale || !m_syncing;
            invalidate();
        });
        connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                &DataPanel::takeSelection);
        connect(m_table->horizontalHeader(), &QWidget::customContextMenuRequested, this,
                [this](QPoint at) {
                    showColumnMenu(m_table->horizontalHeader()->logicalIndexAt(at),
                                   m_table->horizontalHeader()->mapToGlobal(at));
                });
    }

protected:
    void refresh() override {
        const QScopedValueRollback syncing(m_syncing, true);
        const int column = std::max(0, m_table->currentIndex().column());
        const RowSet& selection = m_document.selection();
        m_pager->setTotal(m_document.data().rows());
        if (m_selectionStale && !selection.empty()) {
            m_pager->turnTo(selection.front());
        }
        const bool reshaped = m_model->refresh(Row(m_pager->first()));
        if (reshaped) {
            m_table->fitColumns();
        }
        if (std::exchange(m_selectionStale, false) || reshaped) {
            showSelection(column);
        }
    }

private:
    void addButton(QBoxLayout& layout, const QString& name, const QString& text,
                   const QKeySequence& key, void (DataPanel::*slot)()) {
        auto* action = new QAction(themedIcon(name), text, this);
        action->setObjectName(name);
        action->setShortcut(key);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        addAction(action);
        connect(action, &QAction::triggered, this, slot);
        layout.addWidget(actionButton(action, Qt::ToolButtonIconOnly));
    }

    void showSelection(int column) {
        const RowSet& rows = m_document.selection();
        const Row first = m_model->firstRow();
        const auto end = std::ranges::lower_bound(rows, first + m_model->rowCount());
        QItemSelection ranges;
        for (auto begin = std::ranges::lower_bound(rows, first); begin != end;) {
            const auto gap =
                std::adjacent_find(begin, end, [](Row a, Row b) { return b != a + 1; });
            const auto last = gap == end ? end - 1 : gap;
            ranges.select(m_model->index(*begin - first, 0),
                          m_model->index(*last - first, m_model->columnCount() - 1));
            begin = last + 1;
        }
        if (!ranges.isEmpty()) {
            const QModelIndex current =
                m_model->index(ranges.front().top(), std::min(column, m_model->columnCount() - 1));
            m_table->selectionModel()->setCurrentIndex(current, QItemSelectionModel::NoUpdate);
            m_table->scrollTo(current);
        }
        m_table->selectionModel()->select(ranges, QItemSelectionModel::ClearAndSelect);
    }

    void takeSelection() {
        if (m_syncing) {
            return;
        }
        const QScopedValueRollback syncing(m_syncing, true);
        RowSet rows;
        for (const QItemSelectionRange& range : m_table->selectionModel()->selection()) {
            for (Row row = m_model->firstRow() + range.top();
                 row <=
                 std::min(m_model->firstRow() + range.bottom(), m_document.data().rows() - 1);
                 ++row) {
                rows.push_back(row);
            }
        }
        std::ranges::sort(rows);
        rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
        m_document.select(std::move(rows));
    }

    void addRow() {
        if (m_session.report(addPoints(m_document, std::vector<double>(m_document.data().width()),
                                       m_session.chosenClass()))) {
            m_document.select({m_document.data().rows() - 1});
            refresh();
            m_table->setCurrentIndex(m_table->currentIndex().siblingAtColumn(0));
            m_table->setFocus();
        }
    }

    void eraseRows() { erasePoints(m_document, m_document.selection()); }

    template <int Direction>
    void moveRowBy() {
        if (m_document.selection().size() == 1) {
            moveRow(m_document, m_document.selection().front(),
                    m_document.selection().front() + Direction);
        }
    }

    void editCurrentColumn() {
        showColumnMenu(std::max(0, m_table->currentIndex().column()),
                       m_table->mapToGlobal(QPoint()));
    }

    void showColumnMenu(int feature, QPoint at) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addAction(Tr::tr("Add a feature"), this,
                        [this] { m_session.report(addFeature(m_document)); });
        if (feature >= 0 && feature < m_document.data().width()) {
            const QString name = m_document.data().schema().features[feature];
            menu->addAction(
                Tr::tr("Rename “%1”…").arg(withoutMnemonics(name)), this,
                [this, feature, name] {
                    bool accepted = false;
                    const QString typed =
                        QInputDialog::getText(this, Tr::tr("Rename feature"), Tr::tr("Name:"),
                                              QLineEdit::Normal, name, &accepted);
                    m_session.report(accepted ? renameFeature(m_document, feature, typed.trimmed())
                                              : Status());
                },
                Qt::QueuedConnection);
            menu->addAction(
                Tr::tr("Remove “%1”").arg(withoutMnemonics(name)), this,
                [this, feature] { m_session.report(removeFeature(m_document, feature)); });
        }
        menu->popup(at);
    }

    Session& m_session;
    Document& m_document;
    DataModel* m_model;
    TableView* m_table = new TableView("data-table", Tr::tr("Data"));
    Pager* m_pager = new Pager(DataModel::pageSize);
    /// True while one selection is being copied to the other.
    bool m_syncing = false;
    bool m_selectionStale = true;
};

} // namespace

QWidget* makeDataPanel(Session& session) {
    return new DataPanel(session);
}

} // namespace plab
