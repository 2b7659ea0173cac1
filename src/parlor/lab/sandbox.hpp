/// @file
/// The half of the lab that runs beside a student's code.
#pragma once

#include <parlor/lab/check.hpp>
#include <parlor/lab/duel.hpp>

namespace parlor::lab {

/// Does errands, one at a time. It holds nothing that could not be lost, since Stop destroys it.
class Sandbox {
public:
    /// The interpreter must outlive it.
    explicit Sandbox(Interpreter& python) : python_(python) {}

    /// Does one errand to its end. A throw must follow the start of a duel, or another throw.
    Findings perform(const Errand& errand);

private:
    /// Runs a file as a program.
    Findings runAlone(const Examined& program);

    Interpreter& python_;
    std::map<std::string, Practice> practices_; ///< By their assignments' names.
    std::optional<Duel> duel_;
};

} // namespace parlor::lab
