#include "core/base/number_text.h"
#include "core/base/tr.h"
#include "ui/document/session.h"
#include "ui/panels/matrix_view.h"
#include "ui/panels/panels.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table_view.h"

#include <QGridLayout>
#include <QHeaderView>

namespace plab {
namespace {

class MatrixPanel : public LazyPanel {
public:
    MatrixPanel(Session& session, QComboBox* part) : m_session(session), m_part(part) {
        m_part->addItems({Tr::tr("Training"), Tr::tr("Test")});
        m_part->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        setRole(*m_part, "link");
        auto* layout = new QGridLayout(this);
        layout->setContentsMargins(2, 0, 2, 0);
        layout->setVerticalSpacing(1);
        layout->setColumnStretch(2, 1);
        layout->setColumnMinimumWidth(2, 8);
        layout->addWidget(m_matrix, 0, 0, 1, 5);
        layout->setRowMinimumHeight(1, 4);
        // Four ratios on the left, and the errors on the right.
        for (int index = 0; index < int(m_names.size()); ++index) {
            m_names[index] = plainLabel({}, "muted");
            m_values[index] = plainLabel({}, "value");
            m_values[index]->setObjectName(QStringList{"accuracy", "precision", "recall", "f1",
                                                       "mae", "mse", "sse", "wrong"}[index]);
            layout->addWidget(m_names[index], 2 + index % 4, index / 4 * 3);
            layout->addWidget(m_values[index], 2 + index % 4, index / 4 * 3 + 1, Qt::AlignRight);
        }
        m_classes->setModel(m_classModel);
        m_classes->setSelectionMode(QAbstractItemView::NoSelection);
        m_classes->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_classes->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_classes->horizontalHeader()->setStretchLastSection(false);
        layout->addWidget(m_macroNote, 6, 0, 1, 5);
        layout->addWidget(m_classes, 7, 0, 1, 5);

        connect(&session.playback(), &Playback::momentChanged, this, &MatrixPanel::invalidate);
        connect(&session.document(), &Document::selectionChanged, this,
                &MatrixPanel::markSelection);
        connect(m_part, &QComboBox::activated, this, &MatrixPanel::invalidate);
        connect(m_matrix, &MatrixView::chosen, this, &MatrixPanel::selectCell);
    }

protected:
    void refresh() override {
        const MomentPtr& moment = m_session.playback().moment();
        m_part->setEnabled(moment && moment->test);
        m_part->setCurrentIndex(m_part->isEnabled() ? m_part->currentIndex() : 0);
        const Score score = !moment ? Score() : showsTest() ? *moment->test : moment->training;
        m_matrix->setMatrix(moment ? std::optional(MatrixPainter(score, *moment->model.coding,
                                                                 moment->problem->data.schema()))
                                   : std::nullopt);
        auto metrics = metricTexts(score);
        metrics.emplace_back(Tr::tr("Wrong"), shownCount(score.errors()));
        for (std::size_t index = 0; index < metrics.size(); ++index) {
            m_names[index]->setText(metrics[index].first);
            m_values[index]->setText(moment ? metrics[index].second : "–");
        }
        const bool perClass = moment && score.positivePlace < 0;
        m_macroNote->setVisible(perClass);
        m_classes->setVisible(perClass);
        if (perClass) {
            showClasses(*moment, score);
        }
        markSelection();
    }

private:
    bool showsTest() const { return m_part->currentIndex() == 1; }

    void showClasses(const Moment& moment, const Score& score) {
        std::vector<QStringList> rows;
        rows.reserve(score.classes);
        for (int place = 0; place < score.classes; ++place) {
            rows.push_back(
                {moment.problem->data.schema().classes[moment.model.coding->classes[place]],
                 shownPercent(score.precisionOf(place)), shownPercent(score.recallOf(place)),
                 shownPercent(score.f1Of(place))});
        }
        m_classModel->setTable({Tr::tr("Class"), Tr::tr("Precision"), Tr::tr("Recall"), "F1"},
                               std::move(rows));
        m_classes->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        m_classes->setFixedHeight(m_classes->horizontalHeader()->sizeHint().height() +
                                  m_classes->verticalHeader()->length());
    }

    void selectCell(int actual, int predicted) {
        if (!m_session.playback().isCurrent()) {
            return;
        }
        const auto wanted = Tag(actual | (showsTest() ? testBit : 0));
        m_session.document().select(m_session.playback().moment()->rowsWhere(
            [=](Tag tag, int given) { return tag == wanted && given == predicted; }));
    }

    /// Outlines the cell that the selected rows lie in, judging a large selection by a sample.
    void markSelection() {
        const RowSet& rows = m_session.document().selection();
        std::optional<std::pair<int, int>> marked;
        for (std::size_t index = 0; m_session.playback().isCurrent() && index < rows.size();
             index += rows.size() / 1000 + 1) {
            const Moment& moment = *m_session.playback().moment();
            const Tag tag = moment.problem->data.tag(rows[index]);
            const std::pair cell(classOf(tag), moment.predictedClass(rows[index]));
            if (isTest(tag) != showsTest() || marked.value_or(cell) != cell) {
                marked.reset();
                break;
            }
            marked = cell;
        }
        m_matrix->setMarked(marked);
    }

    Session& m_session;
    QComboBox* m_part;
    MatrixView* m_matrix = new MatrixView;
    std::array<QLabel*, 8> m_names{};
    std::array<QLabel*, 8> m_values{};
    QLabel* m_macroNote = wrappedLabel(Tr::tr("mae, mse and sse count every neuron's output. The "
                                              "ratios are macro averages of these:"),
                                       "muted");
    TableView* m_classes = new TableView("class-metrics", Tr::tr("Metrics for each class"));
    TextTableModel* m_classModel = new TextTableModel(this);
};

} // namespace

PanelWithCorner makeMatrixPanel(Session& session) {
    QComboBox* part = comboBox("matrix-part", Tr::tr("Rows that the matrix counts"));
    return {scrolling(new MatrixPanel(session, part)), part};
}

} // namespace plab
