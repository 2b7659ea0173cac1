/// @file
/// Fermi as every front end plays it.
#pragma once

#include <parlor/app/fermi/coach_jobs.hpp>
#include <parlor/app/fermi/marks.hpp>
#include <parlor/app/fermi/review_job.hpp>
#include <parlor/app/fermi/settings.hpp>
#include <parlor/app/fermi/warning.hpp>
#include <parlor/app/saving/session.hpp>
#include <parlor/fermi/puzzle.hpp>
#include <parlor/text/language.hpp>

#include <parlor/text/lines.hpp>
#include <set>

namespace parlor::app {

/// A run of Fermi games. Each move is saved before it is returned, and may throw GameTaken.
class FermiSession final : public Session {
public:
    /// Starts from the default settings.
    explicit FermiSession(Archive& archive) : FermiSession({}, archive) {}

    /// Starts the first game, or refuses settings that do not fit together.
    FermiSession(FermiSettings settings, Archive& archive);

    /// Starts a game with the next secret, or a day's puzzle, of which an unfinished try goes on.
    void newGame(const FermiSettings& settings, std::optional<Date> daily = {});

    /// Turns to the result of a day's puzzle under some rules, if it has one.
    bool lookBack(const FermiRules& rules, Date day);

    /// Starts an invitation, of which an unfinished try goes on. Only the first try that this
    /// device knows of is unassisted. The code of today's or tomorrow's puzzle starts that puzzle.
    void acceptInvitation(const fermi::Invitation& invitation, std::optional<int> maxGuesses = {});

    /// Plays a turn; an invalid guess is refused and does not count.
    Turn guess(const Code& code);

    /// Takes back the last guess, which makes the game assisted.
    void undo();

    /// Makes the game assisted, and gives the work of finding a hint.
    HintJob askHint();

    /// Gives the next line of a deduction, which makes the game assisted, or says that there is
    /// none.
    std::string takeNudge(const text::Language& tr);

    /// Replaces the pencil marks, which are no help and cost nothing.
    void mark(const Marks& marks);

    /// Ends the game without a win.
    void giveUp();

    /// Keeps what a review of the finished game came to: the skill, and the costly guesses.
    void keep(const Review& review);

    /// What to tell the player before a guess, if anything.
    [[nodiscard]] std::optional<Warning> guessWarning(const text::Language& tr) const {
        return warnOfGuess(tr, recorder.archive(), record());
    }

    /// The same before giving up.
    [[nodiscard]] std::optional<Warning> giveUpWarning(const text::Language& tr) const {
        return warnOfGivingUp(tr, recorder.archive(), record(), settings_.invitation.has_value());
    }

    /// The work of finding the hint that was asked for at this turn, if that was the last help.
    [[nodiscard]] std::optional<HintJob> standingHint() const;

    /// The work of finding the coach's average, for an unfinished daily of the usual size.
    [[nodiscard]] std::optional<HintJob> averageJob() const {
        const FermiRules& rules = puzzle_.rules();
        return settings_.daily && !puzzle_.over() && rules == FermiRules(rules.set())
                   ? std::optional(HintJob{rules, {}})
                   : std::nullopt;
    }

    /// The nudge that was given at this turn, in words, if that was the last help.
    [[nodiscard]] std::string standingNudge(const text::Language& tr) const;

    /// The turns that it rests on, from 0.
    [[nodiscard]] std::vector<std::size_t> nudgedTurns() const;

    /// The game being played, or just finished.
    [[nodiscard]] const fermi::Puzzle& puzzle() const { return puzzle_; }
    /// The pencil marks on that game.
    [[nodiscard]] const Marks& marks() const { return marks_; }
    /// How that game is set up.
    [[nodiscard]] const FermiSettings& settings() const { return settings_; }
    /// Whether the game is left out of averages and bests.
    [[nodiscard]] bool assisted() const { return recorder.game().assisted; }
    /// The finished game as text that spoils nothing, with a link if there is a page to link to.
    [[nodiscard]] std::string share(const text::Language& tr,
                                    const std::string& address = {}) const;

    bool resume(std::int64_t id = 0) override;
    void restart(const records::GameRecord& game) override;
    void replay(const records::MoveRecord& move) override;
    void vet(records::GameRecord& imported) const override;

private:
    void replayToShow(const records::MoveRecord& move) override;

    /// Turns to the unfinished try at a day's puzzle under some rules, if there is one.
    bool resumeDaily(const FermiRules& rules, Date day);

    /// Before the first save of a daily or an invitation, makes it assisted if its secret has been
    /// shown here, which another window may have done since the deal. Throws GameTaken if another
    /// window is in the middle of the invitation.
    void checkFirstTry();

    /// The deduction that a new nudge would give, if one is left.
    [[nodiscard]] std::optional<fermi::locks::Step> findNudge() const;

    /// The turns, as nudges speak of them.
    [[nodiscard]] text::Evidence evidence(const text::Language& tr) const;

    /// Whether the standing nudge has lines that have not been given.
    [[nodiscard]] bool nudgeGoesOn() const;

    /// Turns to its next line, or else to the first of a new one, and says whether there is any.
    bool advanceNudge();

    /// Deals the game that the settings describe, and starts its record.
    fermi::Puzzle deal();

    /// The next secret that this run has not dealt already.
    Code drawSecret();

    /// Plays a turn and notes it in the record, without saving.
    Turn judge(const Code& code);

    /// Makes and saves a move that gives the player help.
    void takeHelp(const std::string& action);

    FermiSettings settings_;
    Random random_;
    std::set<std::uint64_t> reached_; ///< Where a chosen seed's source has stood after each deal.
    Marks marks_;
    fermi::locks::Facts told_; ///< What nudges have said since the turns last changed.
    std::optional<fermi::locks::Step> nudge_; ///< The latest help at this turn, if it is a nudge.
    std::size_t nudgeLine_ = 0;               ///< The line of it that is on show.
    bool hinted_ = false;                     ///< Whether it is a hint.
    fermi::Puzzle puzzle_;
};

} // namespace parlor::app
