/// @file
/// How the values that are not plain structs cross to TypeScript.
#pragma once

#include <parlor/app/screens.hpp>
#include <parlor/fermi/notation.hpp>

/// The browser's front end, up to where its TypeScript begins. It needs no operating system.
namespace parlor::web {

/// The names of the screens.
inline std::vector<const char*> namesOf(app::Screen /*type*/) {
    std::vector<const char*> names;
    for (const app::ScreenEntry& screen : app::screens()) {
        names.push_back(screen.name);
    }
    return names;
}

/// The names of what a page may run in.
constexpr auto namesOf(app::Browser /*type*/) {
    return std::array{"other", "safari", "homeScreen"};
}

/// The names of the looks of text.
constexpr auto namesOf(app::Look /*type*/) {
    return std::array{"body", "heading", "note", "error", "praise", "hint", "card"};
}

/// The names of the keyboards, as HTML's `inputmode` has them.
constexpr auto namesOf(app::Keyboard /*type*/) { return std::array{"text", "numeric", "decimal"}; }

/// The names of the bars' tints.
constexpr auto namesOf(app::Tint /*type*/) {
    return std::array{"good", "bad", "neutral", "accent"};
}

/// The names of how far a daily has come.
constexpr auto namesOf(app::Progress /*type*/) {
    return std::array{"untried", "begun", "won", "lost", "practised"};
}

/// The names of the clues.
constexpr auto namesOf(Clue /*type*/) { return std::array{"fermi", "pico", "nano"}; }

/// The names of the moves.
constexpr auto namesOf(Move /*type*/) { return std::array{"rock", "paper", "scissors"}; }

/// The names of a match's outcomes, for the user.
constexpr auto namesOf(Outcome /*type*/) { return std::array{"win", "loss", "tie"}; }

/// The names of the betting systems.
constexpr auto namesOf(casino::odds::System /*type*/) {
    return std::array{"flat", "martingale", "bold", "optimal"};
}

/// An amount in cents.
inline std::int64_t plain(Money money) { return money.cents(); }

/// Makes an amount from its cents.
inline void restore(Money& money, std::int64_t cents) { money = Money::fromCents(cents); }

/// A date as it is written.
inline std::string plain(Date date) { return date.toString(); }

/// Makes a date from how it is written.
inline void restore(Date& date, const std::string& text) { date = readDate(text); }

/// Fermi's rules as the set's name, the length and the symbols.
inline std::tuple<std::string, int, int> plain(const FermiRules& rules) {
    return {std::string(fermi::nameOf(rules.set())), rules.length(), rules.symbols()};
}

/// Makes Fermi's rules from those.
inline void restore(FermiRules& rules, const std::tuple<std::string, int, int>& parts) {
    rules = {fermi::readRuleSet(std::get<0>(parts)), std::get<1>(parts), std::get<2>(parts)};
}

/// House rules as the payout, the highest number and the draws.
inline std::array<int, 3> plain(const HouseRules& rules) {
    return {rules.payout(), rules.highest(), rules.draws()};
}

/// Makes house rules from those.
inline void restore(HouseRules& rules, const std::array<int, 3>& parts) {
    rules = {parts[0], parts[1], parts[2]};
}

/// A player's type, which is the only text that a job does not own.
inline std::string plain(const std::same_as<std::string_view> auto& type) {
    return std::string(type);
}

/// Points a player's type at the constant that it names.
inline void restore(std::string_view& type, const std::string& name) {
    type = name == PlayerInterface::BASIC ? PlayerInterface::BASIC : PlayerInterface::PREMIUM;
}

} // namespace parlor::web
