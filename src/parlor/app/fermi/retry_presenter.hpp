/// @file
/// The screen on which a costly guess is tried again.
#pragma once

#include <parlor/app/fermi/guess_entry.hpp>
#include <parlor/app/fermi/retry_job.hpp>

namespace parlor::app {

/// The way from a review to one of its positions.
Route routeTo(const Retry& retry);

/// The way to the positions that have come back today.
Route routeToRetries();

/// Shows a position, takes guesses at it, and says how each compares. None is answered.
class RetryPresenter : public Presenter, public GuessEntry {
public:
    /// Starts on the positions that have come back today, once the screen is entered.
    explicit RetryPresenter(Stage& shared);

    [[nodiscard]] FermiView view() const override;
    void enter() override;
    bool resume(const Bookmark& from) override;
    [[nodiscard]] Bookmark bookmark() const override;
    void addDigit(int digit) override;
    void typeDigit(int digit) override;
    void selectSlot(std::size_t place) override;

private:
    /// What the screen is waiting for.
    enum class Step : std::uint8_t { Loading, Typing, Judging, Showing, Done };

    [[nodiscard]] std::string help() const override;
    [[nodiscard]] Buttons buttons() const override;

    /// Whether a guess can be changed, which calls off its judging.
    [[nodiscard]] bool editable() const { return step_ == Step::Typing || step_ == Step::Judging; }

    /// Puts a changed guess in the row.
    void retype(const Draft& draft);

    /// Turns to the first position in the queue.
    void begin();

    /// Moves on to a step, and announces what the coach has said.
    void reach(Step step, std::string advice = {});

    std::vector<Retry> queue_; ///< The position on show, and those to come.
    Step step_ = Step::Loading;
    Draft draft_{{}};
    std::string advice_;
    Report tries_;            ///< What was said of each guess in this position, the latest first.
    bool judged_ = false;     ///< The row has been judged, so typing starts afresh.
    bool right_ = false;      ///< It was judged right.
    bool fromReview_ = false; ///< Fermi's screen still shows the review that led here.
};

} // namespace parlor::app
