/// @file
/// Fermi's screen.
#pragma once

#include <parlor/app/fermi/fermi_session.hpp>
#include <parlor/app/fermi/guess_entry.hpp>
#include <parlor/app/fermi/review_presenter.hpp>
#include <parlor/app/saving/daily_presenter.hpp>

namespace parlor::app {

/// Collects digits into a guess, passes it to the session, and words what comes back.
class FermiPresenter : public DailyPresenter, public GuessEntry {
public:
    /// Deals the first game.
    FermiPresenter(Stage& shared, const FermiSettings& settings);

    [[nodiscard]] FermiView view() const override;
    void enter() override;

    void openDaily(Date day) override;
    void openClassic(std::string_view variant) override;
    [[nodiscard]] Query address() const override;
    [[nodiscard]] const records::GameRecord* game() const override { return &session_.record(); }

    void addDigit(int digit) override;
    void typeDigit(int digit) override {
        addDigit(digit);
        stage.cues.focus = puzzle().over() ? "" : "entry";
    }
    void selectSlot(std::size_t place) override;
    void pressCard(std::size_t card) override;

    /// Empties the chosen slot, or else the last full one before it.
    void deleteDigit();

    /// Plays the guess, after asking if it has been made before.
    void guess();

    /// Takes back the last guess.
    void undo();

    /// Ends the game and shows the secret.
    void giveUp();

    /// Asks the coach for one thing that can be deduced.
    void nudge();

    /// Asks the coach for the best guess, and enters it ready to be played.
    void hint();

    /// Starts another game.
    void newGame(const FermiSettings& settings);

    /// Asks how the next game should be set up.
    void askOptions();

    [[nodiscard]] std::string shareText() const override {
        return shareable() ? session_.share(tr, stage.address) : "";
    }

private:
    Session& session() override { return session_; }
    void dealAgain(const records::GameRecord& setUp) override;
    void showResumed() override;
    [[nodiscard]] std::string title() const override;
    [[nodiscard]] std::string help() const override;
    [[nodiscard]] Buttons buttons() const override;
    void abandon() override { playOn(); }

    /// The game being played, or just finished.
    [[nodiscard]] const fermi::Puzzle& puzzle() const { return session_.puzzle(); }

    /// Whether there is a result to share. A game with no move is not saved, and its invitation
    /// would not be known to have been made here.
    [[nodiscard]] bool shareable() const {
        return puzzle().over() && (!puzzle().turns().empty() || session_.record().id != 0);
    }

    /// Asks whether to make an invitation or to play one.
    void askInvitation();

    /// Turns to a game that may have rules of its own, and keeps the player's for the next.
    void visit(const std::function<void()>& start);

    /// Turns to a day's puzzle under some settings, or to its result, unless it is being played.
    void playDaily(const FermiSettings& settings, Date day);

    /// The player's own settings, which a daily or an invitation does not change.
    [[nodiscard]] FermiSettings usual() const;

    /// Starts the next ordinary game.
    void playOn();

    /// Follows the start of another game.
    void begun();

    /// The headline and the line below it.
    [[nodiscard]] std::pair<std::string, std::string> status() const;

    /// Empties the row, fits it to the game in hand, and turns notes off.
    void clearDraft() {
        draft_ = Draft(puzzle().rules());
        hinted_ = noting_ = false;
    }

    /// Has the coach work out its average for a daily, unless that is known.
    void askAverage();

    /// Turns notes on or off.
    void toggleNotes();

    /// Marks a digit, in the slot that notes are for if there is one.
    void markDigit(int digit);

    /// What stands in place of the legend, if anything does.
    [[nodiscard]] std::string advice() const;

    /// Plays the guess, with no more questions.
    void playDraft();

    /// Shows again the help that was last given at this turn, as when a game is resumed.
    void recallHelp();

    /// Takes away all that the coach has said or is working on.
    void dropAdvice();

    /// Follows a change in the game: moves the focus, and announces any news and the status.
    void report(const std::string& news = {});

    FermiSession session_;
    ReviewPresenter review_{stage};
    std::string firstDeal_ = session_.record().settings; ///< That of the screen's first game.
    std::optional<std::uint64_t> firstSeed_; ///< What that was dealt from, if it was chosen.
    FermiSettings usual_; ///< What a daily or an invitation has taken the place of.
    Draft draft_{puzzle().rules()};
    bool hinted_ = false; ///< A hint filled the row, so typing starts afresh.
    bool noting_ = false;
    std::optional<std::size_t> notedSlot_; ///< Without one, marks are on digits.
    std::string advice_;
    bool newcomer_ = false;                  ///< The player has never guessed under these rules.
    std::map<std::string, double> averages_; ///< The coach's, by the name of the rules.
    std::optional<HintJob> wantedHint_;      ///< Kept until it is delivered, so it can start again.
};

} // namespace parlor::app
