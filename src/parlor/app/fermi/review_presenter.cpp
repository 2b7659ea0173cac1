#include <parlor/app/fermi/review_presenter.hpp>

namespace parlor::app {

void ReviewPresenter::open(FermiSession& session) {
    const fermi::Puzzle& puzzle = session.puzzle();
    if (done_ || !puzzle.over() || puzzle.turns().empty()) {
        return;
    }
    show({{.parts = {Lines{{stage_.tr("The coach is looking at your guesses…"), Look::Note}}}}});
    stage_.jobs.start(reviewJobFor(puzzle), [this, &session](const Review& review) {
        session.keep(review);
        // It is not announced, which would cut the result of the game short.
        done_ = true;
        show(cardsOf(stage_.tr, review));
    });
}

} // namespace parlor::app
