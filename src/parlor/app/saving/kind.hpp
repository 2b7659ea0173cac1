/// @file
/// What the rest of Parlor knows of a kind of game. The table of them is in `app/kinds.cpp`.
#pragma once

#include <parlor/app/links/screen.hpp>
#include <parlor/app/saving/game_settings.hpp>
#include <parlor/records/record.hpp>

#include <memory>
#include <span>

namespace parlor::app {

class Archive;
class Session;
struct Settings;

/// One kind of game.
struct Kind {
    records::GameKind id;
    Screen screen;                                 ///< Where it is played.
    Message summary;                               ///< The help of its command.
    std::optional<records::GameKind> within = {};  ///< The kind whose command holds its own.
    GameSettings& (*settings)(Settings&);          ///< Picks its own from those of all games.
    std::unique_ptr<Session> (*session)(Archive&); ///< Makes one, in which to replay its games.
    records::GameStatus left;                      ///< What leaving makes of an unfinished game.
};

/// Every kind, in the order that they are shown.
std::span<const Kind> kinds();

/// The entry of one kind.
const Kind& entryFor(records::GameKind id);

/// The kind that is played on a screen, or null if none is.
const Kind* kindOn(Screen screen);

} // namespace parlor::app
