#include "core/base/tr.h"
#include "ui/canvas/canvas.h"

namespace plab {
namespace {

class NextTool : public Tool {
public:
    using Tool::Tool;

    Info info() const override {
        return {"next",
                Tr::tr("Next"),
                Tr::tr("Click a point to present it in the next step."),
                Qt::Key_N,
                Qt::PointingHandCursor,
                false};
    }

    void press(const ToolEvent& event) override {
        if (const Row row = m_canvas.pick(event.pixel); row >= 0) {
            m_canvas.session().report(present(row));
        }
    }

private:
    Status present(Row row) {
        Document& document = m_canvas.session().document();
        Playback& playback = m_canvas.session().playback();
        const MomentPtr moment = playback.moment();
        if (!playback.isCurrent()) {
            return {};
        }
        if (document.options().mode == Mode::Batch) {
            return Error{Tr::tr("A batch update takes all points at once. Choose “After each "
                                "sample” to present one.")};
        }
        if (moment->problem->trainingRow(row) < 0) {
            return Error{Tr::tr("A test point is never presented.")};
        }
        if (moment->stop != Stop::NotYet) {
            return Error{Tr::tr("The run has ended here. Step back or reset, then pick a point.")};
        }
        TrainingOptions options = document.options();
        options.picks.erase(options.picks.upper_bound(moment->step), options.picks.end());
        options.picks[moment->step + 1] = document.data().schema().rowNumber(row);
        playback.setPlaying(false);
        document.setOptions(Tr::tr("Present a point"), options);
        playback.goTo(moment->step + 1);
        return {};
    }
};

} // namespace

std::unique_ptr<Tool> makeNextTool(Canvas& canvas) {
    return std::make_unique<NextTool>(canvas);
}

} // namespace plab
