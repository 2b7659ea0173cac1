/// @file
/// The questions that the table and the odds both ask.
#pragma once

#include <parlor/app/kit/presenter.hpp>
#include <parlor/casino/house_rules.hpp>
#include <parlor/casino/player_interface.hpp>

#include <array>

namespace parlor::app {

/// The type of player that each option of a choice stands for.
inline constexpr std::array playerTypes{PlayerInterface::BASIC, PlayerInterface::PREMIUM};

/// Starts from the present rules, and gives `apply` the new ones; the note says what that will do.
Dialog houseRules(const text::Language& tr, const HouseRules& now, const std::string& note,
                  const std::function<void(const HouseRules&)>& apply);

/// Reads the money that a player brings. Its refusals are plainer than the transcript's.
Money readSeatMoney(std::string_view text);

/// Reads a number on a wheel, and refuses any other in plain words.
int readPocket(const HouseRules& rules, std::string_view text);

} // namespace parlor::app
