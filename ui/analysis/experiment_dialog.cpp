#include "core/analysis/experiment_report.h"
#include "core/base/background_job.h"
#include "core/base/tr.h"
#include "ui/analysis/analysis_figures.h"
#include "ui/analysis/analysis_panels.h"
#include "ui/analysis/experiment_form.h"
#include "ui/document/session.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/progress.h"
#include "ui/widgets/table_view.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDialog>
#include <QFileDialog>
#include <QGuiApplication>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

namespace plab {
namespace {

class ExperimentView : public QWidget {
public:
    void setFigure(Figure figure) {
        m_figure = std::move(figure);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), currentTheme().card);
        if (m_figure) {
            m_figure(painter, rect().adjusted(8, 4, -4, -4), currentTheme());
        } else {
            painter.setPen(currentTheme().muted);
            painter.drawText(rect().adjusted(60, 0, -60, 0), Qt::AlignCenter | Qt::TextWordWrap,
                             Tr::tr("Choose an experiment and press Run. Settings that are not "
                                    "listed here are those of the window."));
        }
    }

private:
    Figure m_figure;
};

QPushButton* experimentButton(const QString& objectName, const QString& text) {
    auto* button = new QPushButton(text);
    button->setObjectName(objectName);
    button->setAutoDefault(false);
    return button;
}

class ExperimentDialog : public QDialog {
public:
    ExperimentDialog(Session& session, QWidget* window)
        : QDialog(window), m_form(new ExperimentForm(session.document())) {
        setObjectName("experiments-dialog");
        setWindowTitle(Tr::tr("Experiments"));
        layOut();
        connect(m_run, &QPushButton::clicked, this,
                [this] { m_job.running() ? cancel() : start(); });
        connect(this, &QDialog::rejected, this, &ExperimentDialog::cancel);
        connect(m_measure, &QComboBox::activated, this, &ExperimentDialog::draw);
        connect(m_save, &QPushButton::clicked, this, &ExperimentDialog::askWhereToSave);
        connect(m_copy, &QPushButton::clicked, this, [this] {
            QGuiApplication::clipboard()->setImage(
                figureImage(experimentFigure(*m_experiment, measure()), {}));
        });
        connect(&m_poll, &QTimer::timeout, this,
                [this] { m_progress->setValue(int(100 * m_job.progress())); });
        showState();
    }

private:
    void layOut() {
        for (const Measure measure : allMeasures) {
            m_measure->addItem(measureLabel(measure));
        }
        m_measure->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        m_notes->setObjectName("experiment-notes");
        m_view->setAccessibleName(Tr::tr("The experiment's figure"));
        m_progress->setAccessibleName(Tr::tr("Progress"));
        m_table->setModel(m_model);
        m_table->setMinimumHeight(90);
        QPushButton* close = experimentButton("experiment-close", Tr::tr("Close"));
        connect(close, &QPushButton::clicked, this, &QDialog::reject);

        auto* settings = new QVBoxLayout;
        QScrollArea* form = scrolling(m_form);
        form->setFixedWidth(qRound(260 * currentTheme().scale));
        settings->addWidget(form, 1);
        settings->addWidget(m_progress);
        settings->addWidget(m_run);
        auto* buttons = new QHBoxLayout;
        buttons->addWidget(plainLabel(m_measure->accessibleName(), "muted"));
        buttons->addWidget(m_measure);
        buttons->addStretch();
        for (QPushButton* button : {m_copy, m_save, close}) {
            buttons->addWidget(button);
        }
        auto* result = new QVBoxLayout;
        result->addWidget(m_view, 3);
        result->addWidget(m_notes);
        result->addWidget(m_table, 1);
        result->addLayout(buttons);
        auto* layout = new QHBoxLayout(this);
        layout->setSpacing(10);
        layout->addLayout(settings);
        layout->addLayout(result, 1);
        m_run->setDefault(true);
        resize(1000, 620);
    }

    Measure measure() const { return Measure(m_measure->currentIndex()); }

    void showState() {
        m_run->setText(m_job.running() ? Tr::tr("Cancel") : Tr::tr("Run"));
        m_progress->setValue(0);
        m_progress->setVisible(m_job.running());
        m_job.running() ? m_poll.start(100) : m_poll.stop();
        for (QWidget* control : std::initializer_list<QWidget*>{m_measure, m_copy, m_save}) {
            control->setEnabled(m_experiment.has_value());
        }
        m_table->setVisible(m_experiment.has_value());
    }

    void start() {
        m_job.start(
            [plan = m_form->plan()](JobControl& control) {
                return plan ? runExperiment(*plan, control) : plan.error();
            },
            [this](Result<Experiment>&& experiment) { take(experiment); });
        showState();
    }

    void cancel() {
        m_job.cancel();
        showState();
    }

    void take(Result<Experiment>& experiment) {
        setRole(*m_notes, experiment ? "" : "error");
        m_notes->setText(experiment ? experimentNotes(*experiment) : experiment.error().message);
        if (experiment) {
            m_experiment = std::move(*experiment);
            m_measure->setCurrentIndex(int(usualMeasure(*m_experiment)));
            std::vector<QStringList> rows = experimentTable(*m_experiment);
            m_model->setTable(rows.front(), {rows.begin() + 1, rows.end()});
            m_table->fitColumns();
            draw();
        }
        showState();
    }

    void draw() {
        m_view->setFigure(experimentFigure(*m_experiment, measure()));
        m_view->setAccessibleDescription(experimentTitle(*m_experiment));
    }

    void askWhereToSave() {
        const QStringList suffixes = experimentSuffixes();
        QStringList filters;
        for (const QString& suffix : suffixes) {
            filters << (figureSuffixes().contains(suffix) ? Tr::tr("Figure (*.%1)")
                                                          : Tr::tr("All runs (*.%1)"))
                           .arg(suffix);
        }
        auto* dialog = new QFileDialog(this, Tr::tr("Save the experiment"), "experiment");
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setNameFilters(filters);
        dialog->setDefaultSuffix(suffixes.front());
        connect(dialog, &QFileDialog::filterSelected, dialog, [=](const QString& filter) {
            dialog->setDefaultSuffix(suffixes.value(filters.indexOf(filter)));
        });
        connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
            ProgressTask::run(
                this, Tr::tr("Saving…"),
                [experiment = *m_experiment, shown = measure(), path](JobControl&) {
                    return saveExperiment(experiment, shown, {}, path);
                },
                [this](const Status& saved) {
                    if (!saved) {
                        showError(this, saved.error());
                    }
                });
        });
        dialog->open();
    }

    ExperimentForm* m_form;
    QProgressBar* m_progress = new QProgressBar;
    QPushButton* m_run = experimentButton("experiment-run", {});
    ExperimentView* m_view = new ExperimentView;
    QLabel* m_notes = wrappedLabel();
    TextTableModel* m_model = new TextTableModel(this);
    TableView* m_table = new TableView("experiment-table", Tr::tr("The experiment's results"));
    QComboBox* m_measure = comboBox("experiment-measure", Tr::tr("Show"));
    QPushButton* m_copy = experimentButton("experiment-copy", Tr::tr("Copy figure"));
    QPushButton* m_save = experimentButton("experiment-save", Tr::tr("Save…"));
    std::optional<Experiment> m_experiment;
    QTimer m_poll;
    BackgroundJob m_job;
};

} // namespace

void showExperimentDialog(Session& session, QWidget* window) {
    auto* dialog = window->findChild<QDialog*>("experiments-dialog");
    dialog = dialog != nullptr ? dialog : new ExperimentDialog(session, window);
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
}

} // namespace plab
