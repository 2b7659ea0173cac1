/// @file
/// The daily puzzle, and the text that shares any finished game.
#pragma once

#include <parlor/app/fermi/settings.hpp>
#include <parlor/app/links/link.hpp>
#include <parlor/app/saving/dailies.hpp>
#include <parlor/fermi/puzzle.hpp>
#include <parlor/text/language.hpp>

namespace parlor::app {

/// The rules of a day's puzzle, which grow harder from Monday to the weekend.
FermiRules dailyRules(Date day);

/// The day's game of Fermi.
const Daily& dailyPuzzle();

/// The flag for a limit on guesses, if there is one.
Query limitOf(std::optional<int> maxGuesses);

/// A day's secret, the same for everyone and in every release.
Code dailySecret(const FermiRules& rules, Date date);

/// A finished game's result and the colours of its clues, without a digit of any code, and the
/// way to the same secret: a link to a page's address, or without one a command.
std::string shareText(const text::Language& tr, const fermi::Puzzle& puzzle,
                      const records::GameRecord& game, const std::string& address);

} // namespace parlor::app
