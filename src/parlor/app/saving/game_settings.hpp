/// @file
/// What the settings of every kind of game have in common.
#pragma once

#include <parlor/app/kit/flag.hpp>
#include <parlor/app/links/query.hpp>
#include <parlor/core/date.hpp>
#include <parlor/core/random.hpp>

#include <optional>

namespace parlor::app {

/// What every game can be told.
struct CommonSettings {
    std::optional<std::uint64_t> seed;
    bool resume = false;   ///< Go on with the latest unfinished game, if there is one.
    std::int64_t game = 0; ///< With `resume`, the id of the game to go on with in its place.

    /// A generator from the seed, or else from the operating system.
    [[nodiscard]] Random random() const { return seed ? Random(*seed) : Random::fromSystem(); }

    /// The next game's generator. Only a chosen seed runs on from the last game's, since a saved
    /// game could otherwise bring back draws that have been seen.
    [[nodiscard]] Random chanceAfter(const Random& last) const {
        return seed ? last : Random::fromSystem();
    }
};

/// Sets up one kind of game. Its flags are declared once, for both programs and for links.
struct GameSettings : CommonSettings {
    /// The flags that only this kind takes. They write into these settings, which must outlast
    /// them; the clock dates a bare `--daily`.
    virtual Flags flags(const Clock& clock) = 0;

    /// Works out what those flags add up to, and refuses any that do not fit together.
    virtual void settle() = 0;

    /// Whether they name one game, such as a daily. That goes on with its own unfinished try, so
    /// no other game is resumed or offered.
    [[nodiscard]] virtual bool namesOneGame() const = 0;

    /// The day whose daily they name, if any.
    [[nodiscard]] virtual std::optional<Date> day() const { return std::nullopt; }

    /// Whether starting from them may read games that are neither dailies nor trials.
    [[nodiscard]] virtual bool searchesHistory() const { return resume; }

protected:
    /// Settings are held as the kind that they are, and never destroyed through this.
    ~GameSettings() = default;
};

/// `--daily`, whose day is today unless one is given.
inline Flag dailyFlag(std::optional<Date>& daily, const Clock& clock) {
    const auto read = [&daily, clock](std::string_view text) {
        daily = text.empty() ? clock.today() : readDate(text);
    };
    return {"--daily", "[YYYY-MM-DD]", msg("Play the daily puzzle of today, or of another day"),
            read, Flag::Takes::OneOrNone};
}

/// Refuses a daily whose secret other flags would choose.
inline void checkDaily(std::optional<Date> daily, bool secretChosen) {
    if (daily && secretChosen) {
        throw InvalidArgumentException(
            msg("--daily has its own secret, so it takes no --secret or --seed."));
    }
}

/// A flag that names a trial, or gives 0 if it is bare.
inline Flag trialFlag(std::string name, std::string valueName, Message help,
                      std::optional<int>& target, int (*read)(std::string_view)) {
    return {std::move(name), std::move(valueName), std::move(help),
            [&target, read](std::string_view text) { target = text.empty() ? 0 : read(text); },
            Flag::Takes::OneOrNone};
}

} // namespace parlor::app
