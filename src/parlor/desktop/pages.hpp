/// @file
/// Each screen's page. A page draws the presenter that the navigator has in front when it is made.
#pragma once

#include <parlor/app/navigator.hpp>
#include <parlor/desktop/page.hpp>

namespace parlor::desktop {

/// A card for each game.
Page* homePage(const app::Navigator& navigator);
/// The secret, the board and the keypad.
Page* fermiPage(const app::Navigator& navigator);
/// The board, and a key for each clue of the computer's guess.
Page* assistPage(const app::Navigator& navigator);
/// The clues of a lock, its steps and the keypad.
Page* lockPage(const app::Navigator& navigator);
/// A month of puzzles or locks.
Page* calendarPage(const app::Navigator& navigator);

/// Both throws, the score and a button for each move.
Page* roshamboPage(const app::Navigator& navigator);
/// The form that seats a player, or else the wheel.
Page* casinoPage(const app::Navigator& navigator);
/// A plan's form, above its results.
Page* oddsPage(const app::Navigator& navigator);
/// The ladder, the challenges, or the unfinished games.
Page* listPage(const app::Navigator& navigator);
/// A card of figures for each game.
Page* statsPage(const app::Navigator& navigator);

/// The page for the screen that a navigator has in front.
inline Page* makePage(const app::Navigator& navigator) {
    switch (navigator.view().screen) {
    case app::Screen::Home:
        return homePage(navigator);
    case app::Screen::Fermi:
    case app::Screen::Retry:
        return fermiPage(navigator);
    case app::Screen::Assist:
        return assistPage(navigator);
    case app::Screen::Lock:
        return lockPage(navigator);
    case app::Screen::Calendar:
        return calendarPage(navigator);
    case app::Screen::RoShamBo:
        return roshamboPage(navigator);
    case app::Screen::Casino:
        return casinoPage(navigator);
    case app::Screen::Odds:
        return oddsPage(navigator);
    case app::Screen::Stats:
        return statsPage(navigator);
    case app::Screen::Ladder:
    case app::Screen::Challenges:
    case app::Screen::Unfinished:
        return listPage(navigator);
    }
    throw std::logic_error("Every screen needs a page.");
}

} // namespace parlor::desktop
