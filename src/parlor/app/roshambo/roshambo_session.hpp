/// @file
/// RoShamBo as every front end plays it.
#pragma once

#include <parlor/app/roshambo/settings.hpp>
#include <parlor/app/saving/session.hpp>
#include <parlor/roshambo/opponents/ladder.hpp>
#include <parlor/roshambo/opponents/tells.hpp>
#include <parlor/roshambo/roshambo.hpp>

#include <deque>

namespace parlor::app {

/// A match, and the move that the opponent had expected in it, if any.
struct RecentMatch : Match {
    std::optional<Move> expected;
};

/// A run of RoShamBo games.
class RoShamBoSession final : public Session {
public:
    /// How many matches recent() keeps, so that a long game takes no more memory than a short one.
    static constexpr std::size_t recentMatches = 12;

    /// Starts from the default settings.
    explicit RoShamBoSession(Archive& archive) : RoShamBoSession({}, archive) {}

    /// Starts the first game, or turns to the rung that the settings name.
    RoShamBoSession(const RoShamBoSettings& settings, Archive& archive);

    /// Ends the game and starts another, from nothing.
    void newGame(const RoShamBoSettings& settings);

    /// Turns to a rung's unfinished try or else starts one, and leaves any other game to be
    /// resumed. Rung 0 is the next to clear.
    void openRung(int number);

    /// Sets up a game like one that had no move, and so was not saved. Its chance is fresh unless
    /// its seed was chosen, since another tab may hold the same game.
    void dealAgain(const records::GameRecord& game);

    /// Keeps the player's seed from any rung that is opened later.
    void spendSeed() { seed_.reset(); }

    /// Ends the game, so that it cannot be resumed.
    void end() { recorder.end(); }

    /// Plays a match and saves it; refused once the game has a winner. May throw GameTaken.
    Match play(Move move);

    /// Turns from a rung, which is left to be resumed, to the specified game.
    void leaveLadder(std::optional<Money> bet) {
        RoShamBoSettings plain;
        plain.bet = bet;
        start(plain, Random::fromSystem());
    }

    /// How a rung could end now: as a win if the lead is enough to claim it, or as a loss if its
    /// target is out of reach.
    [[nodiscard]] std::optional<Outcome> earlyEnd() const;

    /// Ends the rung in that way, or refuses to if that is not the outcome wanted. May throw
    /// GameTaken.
    void endEarly(Outcome wanted);

    /// The wins less the losses.
    [[nodiscard]] int lead() const { return game_.userWins() - game_.computerWins(); }

    /// Who has crossed the finish line or taken the rung, if anyone.
    [[nodiscard]] std::optional<Outcome> winner() const;
    /// The tallies and the money.
    [[nodiscard]] const RoShamBo& game() const { return game_; }
    /// The counts from which the user's patterns are found.
    [[nodiscard]] const roshambo::opponents::Tells& tells() const { return tells_; }
    /// What the opponent has been hiding, to be shown only when the game ends.
    [[nodiscard]] auto reveal() const { return opponent_->reveal(); }
    /// What the opponent expected of the last match, if it had an opinion.
    [[nodiscard]] const auto& expected() const { return expected_; }
    /// The rung that is being played, if any.
    [[nodiscard]] std::optional<roshambo::opponents::Rung> rung() const;
    /// The rung to offer after this one: the next if it was cleared, and else the same.
    [[nodiscard]] int nextRung() const;
    /// How often that rung has been failed, in all saved games.
    [[nodiscard]] std::int64_t failures() const;
    /// The latest matches, oldest first.
    [[nodiscard]] const std::deque<RecentMatch>& recent() const { return recent_; }
    /// The bot that the user has named, as opposed to one that a saved game names.
    [[nodiscard]] const auto& invited() const { return invited_; }
    /// Why no move can be played, if this is a saved game against a bot that was not named.
    [[nodiscard]] std::optional<Message> absence() const;
    /// How the present game is set up.
    [[nodiscard]] const RoShamBoSettings& settings() const { return settings_; }

    bool resume(std::int64_t id = 0) override;
    void restart(const records::GameRecord& game) override;
    void replay(const records::MoveRecord& move) override;

private:
    /// Sets up a game, its opponent and its record.
    void start(const RoShamBoSettings& settings, const Random& random);

    /// The computer's next move, chosen without sight of the user's.
    Move computerMove();

    /// Notes in the record who has won, if anyone has.
    void noteWinner();

    /// Adds a match to the game and its record, and tells those who learn from it.
    void score(Match match);

    RoShamBoSettings settings_;
    RoShamBo game_;
    std::optional<std::uint64_t> seed_; ///< The player's own, as opposed to a resumed game's.
    std::optional<roshambo::opponents::Guest> invited_;
    std::unique_ptr<roshambo::opponents::Opponent> opponent_;
    roshambo::opponents::Tells tells_;
    std::deque<RecentMatch> recent_;
    std::optional<roshambo::opponents::Expectation> expected_;
    std::optional<Outcome> endedEarly_;
};

} // namespace parlor::app
