/// @file
/// Locks as every front end plays them.
#pragma once

#include <parlor/app/fermi/marks.hpp>
#include <parlor/app/links/link.hpp>
#include <parlor/app/locks/settings.hpp>
#include <parlor/app/saving/session.hpp>
#include <parlor/app/saving/warning.hpp>

namespace parlor::app {

/// A run of locks. Each move is saved before it is returned, and may throw GameTaken.
class LockSession final : public Session {
public:
    /// Starts without a lock.
    explicit LockSession(Archive& archive) : Session(records::GameKind::Lock, archive) {}

    /// Starts the lock that some settings describe, or goes on with an unfinished try at their
    /// day's. A level that the rules lack is refused, and nothing changes.
    void start(const LockSettings& settings);

    /// Turns to the result of the day's lock that some settings name, if it has one.
    bool lookBack(const LockSettings& settings);

    /// Sets up a lock that has had no move, from the settings of its record.
    void start(const std::string& stored, std::optional<Date> daily);

    /// Starts a lock from elsewhere, which is assisted.
    void enter(const fermi::locks::Lock& lock);

    /// The settings that make another lock like this one.
    [[nodiscard]] LockSettings next() const;

    /// Tries a code, and gives the first clue that it does not fit; none for the secret.
    std::optional<std::size_t> tryCode(const Code& code);

    /// Uncovers the next step, which makes the lock assisted; refused if none is left.
    void takeStep();

    /// Turns the player's note on a digit from none to out, to in, and back to none.
    void mark(int digit);

    /// Ends the lock unopened.
    void giveUp();

    /// The lock being played, or just finished.
    [[nodiscard]] const fermi::locks::Lock& lock() const { return lock_; }

    /// Every step to its secret, worked out when first asked for.
    [[nodiscard]] const std::vector<fermi::locks::Step>& steps() const;

    /// How many of those the player has asked for.
    [[nodiscard]] std::size_t stepsTaken() const { return stepsTaken_; }

    /// The player's notes, which here are on digits alone.
    [[nodiscard]] const Marks& marks() const { return marks_; }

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
    /// Judges a code and notes it in the record, without saving.
    records::MoveRecord judge(const Code& code);

    /// Refuses to go on with a lock that is over.
    void requirePlaying() const;

    fermi::locks::Lock lock_;
    std::uint64_t seed_ = 0; ///< Makes this lock, and so can be passed on.
    bool seedChosen_ = false;
    mutable std::vector<fermi::locks::Step> steps_;
    std::size_t stepsTaken_ = 0;
    Marks marks_;
};

/// Some locks that are not saved, as one run would deal them; dailies are of the days that follow.
std::vector<fermi::locks::Lock> dealLocks(LockSettings settings, int count);

} // namespace parlor::app
