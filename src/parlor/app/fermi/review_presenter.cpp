#include <parlor/app/fermi/review_presenter.hpp>

#include <parlor/app/fermi/board.hpp>
#include <parlor/app/fermi/coach_jobs.hpp>
#include <parlor/text/coach.hpp>

namespace parlor::app {

void ReviewPresenter::open(const fermi::Puzzle& puzzle) {
    thinking_ = true;
    stage_.jobs.start(
        ReviewJob{puzzle.rules(), puzzle.turns()},
        [this](const std::vector<fermi::solver::TurnReview>& turns) {
            const text::Language& tr = stage_.tr;
            thinking_ = false;
            view_ = {tr("Review"), tr("Guesses"), {}, text::explainReview(tr, turns), tr("Close")};
            for (const fermi::solver::TurnReview& turn : turns) {
                view_->guesses.push_back(
                    {spaced(turn.guess),
                     {{tr("Secrets left: {before}, then {after}",
                          {{"before", turn.before}, {"after", turn.after}})},
                      {tr("Cost: {cost}", {{"cost", text::describeCost(tr, turn)}}),
                       turn.cost == 0 ? Look::Praise : Look::Note},
                      {tr("Luck: {luck}", {{"luck", text::describeLuck(tr, turn)}}), Look::Note}}});
            }
        });
}

void ReviewPresenter::close() {
    if (std::exchange(thinking_, false)) {
        stage_.jobs.stop();
    }
    view_.reset();
}

} // namespace parlor::app
