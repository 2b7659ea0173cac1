/// @file
/// The coach's review of a finished game.
#pragma once

#include <parlor/app/presenter.hpp>
#include <parlor/fermi/puzzle.hpp>

namespace parlor::app {

/// One guess, and what the coach makes of it.
struct ReviewedGuess {
    std::string guess;
    std::vector<Line> findings;
};

/// A finished review.
struct ReviewView {
    std::string title;
    std::string listName;
    std::vector<ReviewedGuess> guesses;
    std::string explanation;
    std::string close;
};

/// Works a review out, and keeps it on show until it is closed.
class ReviewPresenter {
public:
    /// Starts closed.
    explicit ReviewPresenter(Stage& stage) : stage_(stage) {}

    /// The review, once it is ready and until it is closed.
    [[nodiscard]] const std::optional<ReviewView>& view() const { return view_; }

    /// Whether the review is still being worked out.
    [[nodiscard]] bool thinking() const { return thinking_; }

    /// Starts the work on a game.
    void open(const fermi::Puzzle& puzzle);

    /// Takes the review away, and stops the work if it is not done.
    void close();

private:
    Stage& stage_;
    std::optional<ReviewView> view_;
    bool thinking_ = false;
};

} // namespace parlor::app
