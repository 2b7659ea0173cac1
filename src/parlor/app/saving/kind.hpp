/// @file
/// What the rest of Parlor knows of a kind of game. The table of them is in `app/kinds.cpp`.
#pragma once

#include <parlor/app/kit/report.hpp>
#include <parlor/app/links/screen.hpp>
#include <parlor/app/saving/game_settings.hpp>
#include <parlor/records/timeline.hpp>

#include <memory>
#include <span>

namespace parlor::app {

class Archive;
class Session;
struct Daily;
struct Settings;
struct Trials;

/// What tells a saved game from others.
struct Label {
    std::string name;
    std::string line; ///< How it stands.
};

/// One kind of game. Its stored name is also that of its command and of its picture.
struct Kind {
    records::GameKind id;
    Screen screen;   ///< Where it is played.
    Message summary; ///< The help of its command.
    /// The kind that it belongs to, whose command holds its own.
    std::optional<records::GameKind> within = {};
    Message title = {};             ///< Its name on Home.
    const Daily* daily = nullptr;   ///< If it has one.
    const Trials* trials = nullptr; ///< Its series, if it has one.
    records::GameStatus left;       ///< What leaving makes of an unfinished game.

    /// Picks its own settings from those of all games.
    GameSettings& (*settings)(Settings&);

    /// Makes a session, in which to replay its games.
    std::unique_ptr<Session> (*session)(Archive&);

    /// Words one of them, or refuses it with `std::invalid_argument` if it cannot be read.
    Label (*label)(const text::Language&, const records::GameRecord&);

    /// Its card in the statistics, if it has anything to show.
    std::optional<Card> (*statistics)(const text::Language&, const records::Timeline&);
};

/// Every kind, in the order that they are shown.
std::span<const Kind> kinds();

/// The entry of one kind.
const Kind& entryFor(records::GameKind id);

/// The kind that is played on a screen, or null if none is.
const Kind* kindOn(Screen screen);

} // namespace parlor::app
