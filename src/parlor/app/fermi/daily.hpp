/// @file
/// The daily puzzle, and the text that shares any finished game.
#pragma once

#include <parlor/app/fermi/settings.hpp>
#include <parlor/app/links/link.hpp>
#include <parlor/core/date.hpp>
#include <parlor/fermi/puzzle.hpp>
#include <parlor/text/language.hpp>

namespace parlor::app {

/// Where a day's chance begins.
Random dailyRandom(Date date);

/// The flag for a limit on guesses, if there is one.
Query limitOf(std::optional<int> maxGuesses);

/// A day's secret, the same for everyone and in every release.
Code dailySecret(const FermiRules& rules, Date date);

/// Says whether a day's puzzle or lock will count for the streak; empty for today's, which does.
std::string describeTiming(const text::Language& tr, std::optional<Date> daily, Date today);

/// A finished game's result and the colours of its clues, without a digit of any code, and the
/// way to the same secret: a link to a page's address, or without one a command.
std::string shareText(const text::Language& tr, const fermi::Puzzle& puzzle,
                      const records::GameRecord& game, const std::string& address);

} // namespace parlor::app
