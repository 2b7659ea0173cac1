/// @file
/// The history as the games use it: a fault costs one warning, and never the game.
#pragma once

#include <parlor/records/dailies.hpp>
#include <parlor/records/history.hpp>
#include <parlor/records/trials.hpp>

#include <memory>

namespace parlor::app {

/// A program's store, and the clock by which its games are dated.
class Archive {
public:
    /// Tells the user, in one or more sentences, that something is not being saved.
    using Warn = std::function<void(const std::vector<Message>&)>;

    /// Without a store, nothing is saved and nothing is said of it.
    Archive(std::shared_ptr<records::Store> store, Clock clock, Warn warn)
        : store_(std::move(store)), clock_(std::move(clock)), warn_(std::move(warn)) {}

    /// Runs work on the store unless saving is off or has failed, and says whether it ran whole.
    bool use(const std::function<void(records::Store&)>& work);

    /// As use(), for work that only reads, which can still be done once saving has failed.
    bool read(const std::function<void(records::Store&)>& work);

    /// Whether games are being saved.
    [[nodiscard]] bool saving() const { return store_ != nullptr; }

    /// The store, for an export, even if it has refused a read or a write; null if it is gone.
    [[nodiscard]] records::Store* forRescue() const { return rescue_.get(); }

    /// Saves nothing more, and gives the cause as the one warning. A store that is still
    /// `readable` is kept for read() and forRescue().
    void close(const Message& cause, bool readable);

    /// The same wish, as of the present moment.
    [[nodiscard]] records::OpenGames dated(records::OpenGames wanted) const;

    /// Whether there is a game of a kind to resume.
    bool hasOpen(records::GameKind kind);

    /// The id of the unfinished game of a kind that was played last, leaving out dailies and
    /// trials; zero if there is none.
    std::int64_t latestOrdinary(records::GameKind kind);

    /// The id under which a game has gone on in another program, or through an import; else zero.
    std::int64_t goneOnAs(const records::GameRecord& game);

    /// Whether a new try at a daily is assisted from the start: it is out of its time, or its
    /// secret has been shown here.
    bool isPractice(const records::GameRecord& game);

    /// Every try at a daily; none if the store cannot be read.
    records::Dailies dailies();

    /// How the player stands in each trial; untried if the store cannot be read.
    records::Standings standings();

    /// Commits a game and any new move, and says whether the store still holds the game.
    bool save(records::GameRecord& game, const std::optional<records::MoveRecord>& move);

    /// The day whose daily puzzle counts.
    [[nodiscard]] Date today() const { return clock_.today(); }

    /// The present, in milliseconds since 1970.
    [[nodiscard]] std::int64_t now() const { return clock_.milliseconds(); }

    /// How long that day has to run.
    [[nodiscard]] int minutesLeft() const { return clock_.minutesLeft(); }

private:
    std::shared_ptr<records::Store> store_;
    std::shared_ptr<records::Store> rescue_ = store_;
    Clock clock_;
    Warn warn_;
};

} // namespace parlor::app
