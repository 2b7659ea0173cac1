/// @file
/// A student against their own bot.
#pragma once

#include <parlor/lab/errand.hpp>
#include <parlor/lab/python_seat.hpp>

namespace parlor::lab {

/// The usual game of RoShamBo, with the bot as its guest. It is not saved.
class Duel {
public:
    /// Begins a game against a program that can be run. The interpreter must outlive it.
    Duel(Interpreter& python, const Examined& program);

    /// Plays a match. If the bot gives no move, nothing is played, and there is a problem.
    Findings play(Move move);

    /// The game as it stands.
    [[nodiscard]] app::RoShamBoView view() const;

private:
    /// The settings of a game against a program.
    app::RoShamBoSettings against(Interpreter& python, const Examined& program);

    std::string code_;
    Mishaps mishaps_;
    app::Archive nowhere_{nullptr, {[] { return Date(); }, [] { return 0; }}, [](const auto&) {}};
    app::RoShamBoSession session_;
};

} // namespace parlor::lab
