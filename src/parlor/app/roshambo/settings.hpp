/// @file
/// How RoShamBo is set up, and the flags that say so.
#pragma once

#include <parlor/app/saving/game_settings.hpp>
#include <parlor/core/money.hpp>
#include <parlor/roshambo/opponents/opponent.hpp>

namespace parlor::app {

/// Sets up RoShamBo.
struct RoShamBoSettings final : GameSettings {
    std::optional<Money> bet;
    std::optional<int> firstTo; ///< The wins that end a game.
    const roshambo::opponents::OpponentKind* opponent =
        &roshambo::opponents::opponentKinds().front();
    std::optional<int> rung =
        {}; ///< Of the ladder, which then sets the opponent; 0 for the next to clear.
    std::optional<roshambo::opponents::Guest> guest = {}; ///< Plays in the opponent's place.
    /// Reads what `--opponent` does not know as a name; only a front end that can run programs has
    /// one.
    roshambo::opponents::Guest (*readGuest)(std::string_view, bool trusted) = nullptr;
    bool named = false;   ///< Whether a flag gave the opponent.
    bool trusted = false; ///< Leaves a guest unconfined.

    /// Who plays the computer's side, as a saved game names it.
    [[nodiscard]] std::string rival() const {
        return guest ? guest->id() : std::string(opponent->name);
    }

    /// Whether that is the specified opponent, which plays at random.
    [[nodiscard]] bool againstChance() const {
        return !guest && opponent == RoShamBoSettings().opponent;
    }

    Flags flags(const Clock& clock) override;
    void settle() override;
    [[nodiscard]] bool namesOneGame() const override { return rung.has_value(); }
};

/// Reads the number of wins that takes a game of RoShamBo, 1 to 1,000,000.
int readFirstTo(std::string_view text);

} // namespace parlor::app
