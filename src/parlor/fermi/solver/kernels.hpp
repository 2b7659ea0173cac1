/// @file
/// The two loops in which the search spends its time, each over every guess at once.
#pragma once

#include <parlor/fermi/solver/answer_table.hpp>

namespace parlor::fermi::solver {

/// The loops as compiled for one set of vector instructions. Each fills or changes `ratings`, an
/// entry for each column of the table with its padding, and returns the least entry.
struct Kernels {
    /// Sets each rating to `base` less the number of parts, not counting the win.
    int (*rateByParts)(const AnswerTable& table, Position position, std::uint16_t base,
                       std::uint16_t* ratings);

    /// Adds to each rating what its parts hold beyond `third` secrets, and again beyond `fourth`.
    int (*rateByCrowding)(const AnswerTable& table, Position position, std::uint16_t third,
                          std::uint16_t fourth, std::uint16_t* ratings);
};

/// The loops for each instruction set that this processor has, the widest first.
const std::vector<Kernels>& supportedKernels();

} // namespace parlor::fermi::solver
