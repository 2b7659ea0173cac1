/// @file
/// The coach's review of a finished game.
#pragma once

#include <parlor/app/fermi/fermi_session.hpp>
#include <parlor/app/fermi/review_job.hpp>
#include <parlor/app/kit/presenter.hpp>

namespace parlor::app {

/// Works a review out, and keeps it on show until the next game.
class ReviewPresenter {
public:
    /// Starts without a review.
    explicit ReviewPresenter(Stage& stage) : stage_(stage) {}

    /// The review, or a note that it is on its way; its area has the id `report`.
    [[nodiscard]] const std::optional<Report>& view() const { return view_; }

    /// Starts the work on a session's game, unless it is done, or the game is not over or has no
    /// guess.
    void open(FermiSession& session);

    /// Takes the review away; the caller stops the work.
    void close() {
        view_.reset();
        done_ = false;
    }

private:
    /// Puts some cards on show.
    void show(std::vector<Card> cards) {
        view_ = {stage_.tr("Review"), ++edition_, {}, std::move(cards)};
    }

    Stage& stage_;
    std::optional<Report> view_;
    int edition_ = 0;
    bool done_ = false;
};

} // namespace parlor::app
