/// @file
/// Locks as every front end plays them.
#pragma once

#include <parlor/app/links/link.hpp>
#include <parlor/app/locks/hint.hpp>
#include <parlor/app/locks/notebook.hpp>
#include <parlor/app/locks/settings.hpp>
#include <parlor/app/locks/stopwatch.hpp>
#include <parlor/app/saving/session.hpp>
#include <parlor/app/saving/warning.hpp>

namespace parlor::app {

/// A run of locks. Each move is saved before it is returned, and may throw GameTaken.
class LockSession final : public Session {
public:
    /// Starts without a lock.
    explicit LockSession(Archive& archive) : Session(records::GameKind::Lock, archive) {}

    /// Starts the lock that some settings describe, or goes on with an unfinished try at their
    /// day's or in their climb. A level that the rules lack is refused, and nothing changes.
    void start(const LockSettings& settings);

    /// Turns to the result of the day's lock that some settings name, if it has one.
    bool lookBack(const LockSettings& settings);

    /// Sets up a lock that has had no move, from the settings of its record.
    void start(const std::string& stored, std::optional<Date> daily);

    /// Starts a lock from elsewhere, which is assisted.
    void enter(const fermi::locks::Lock& lock);

    /// The settings of the next lock: the next of the climb, or else another like this one.
    [[nodiscard]] LockSettings next() const;

    /// Tries a code, and gives the first clue that it does not fit; none for the secret.
    std::optional<std::size_t> tryCode(const Code& code);

    /// Gives the next line of a hint, and writes what it finds in the notes. The lock is then
    /// assisted.
    void takeHint();

    /// Makes a change to the notebook, in its own notation.
    void note(const std::string& change);

    /// Starts or stops counting time, as the lock comes into view or leaves it.
    void setInView(bool inView);

    /// Ends the lock unopened.
    void giveUp();

    /// The lock being played, or just finished.
    [[nodiscard]] const fermi::locks::Lock& lock() const { return lock_; }

    /// The player's notes, and the code as far as it is filled in.
    [[nodiscard]] const Notebook& notebook() const { return notebook_; }

    /// The lines that have been given of the hint on show, if there is one.
    [[nodiscard]] std::span<const text::Thought> hint() const {
        return over() ? std::span<const text::Thought>() : hint_.standing(lock_, notebook_.inked());
    }

    /// The last of those in words, or else nothing.
    [[nodiscard]] std::string hintText(const text::Language& tr) const;

    /// The whole way to the secret, as a numbered paragraph for each step.
    [[nodiscard]] std::vector<std::string> steps(const text::Language& tr) const;

    /// How the finished lock went: its tries, its time, and what it has done to the climb.
    [[nodiscard]] std::string outcome(const text::Language& tr) const;

    /// Whether the lock has been opened or given up.
    [[nodiscard]] bool over() const { return record().status != records::GameStatus::Open; }

    /// What to tell the player before they give up, if anything.
    [[nodiscard]] std::optional<Warning> giveUpWarning(const text::Language& tr) const {
        return warnOfGivingUp(tr, isOnlyTry(recorder.archive(), record()));
    }

    /// The flags that deal this lock again; none for one that was entered.
    [[nodiscard]] Query flags() const;

    /// The finished lock as text that spoils nothing, with a link if there is a page to link to.
    [[nodiscard]] std::string share(const text::Language& tr,
                                    const std::string& address = {}) const;

    bool resume(std::int64_t id = 0) override;
    void restart(const records::GameRecord& game) override;
    void replay(const records::MoveRecord& move) override;
    void vet(records::GameRecord& imported) const override;

private:
    /// The player's grade in the climb.
    [[nodiscard]] int ownGrade() const;

    /// Plays a saved hint again.
    void replayHint(std::string_view saved);

    /// Notes the time so far in the record, and commits that with any move.
    void save(const std::optional<records::MoveRecord>& move);

    /// Judges a code and notes it in the record, without saving.
    records::MoveRecord judge(const Code& code);

    /// Refuses to go on with a lock that is over.
    void requirePlaying() const;

    fermi::locks::Lock lock_;
    std::uint64_t seed_ = 0; ///< Makes this lock, and so can be passed on.
    bool seedChosen_ = false;
    Notebook notebook_;
    Hint hint_;
    std::size_t wholeSteps_ = 0;     ///< The saved hints so far that had no line.
    std::optional<Stopwatch> watch_; ///< None for a lock that was begun before times were kept.
};

/// Some locks that are not saved, as one run would deal them; dailies are of the days that follow.
std::vector<fermi::locks::Lock> dealLocks(LockSettings settings, int count);

} // namespace parlor::app
