/// @file
/// Dividing a position by a guess.
#pragma once

#include <parlor/fermi/solver/answer_table.hpp>

namespace parlor::fermi::solver {

/// A position divided by the answers to one guess. It is reused, to spare allocations.
class Partition {
public:
    /// Groups a position's secrets by their answers to a guess, in place of the earlier parts.
    void divide(const AnswerTable& table, Position position, GuessId guess);

    /// The secrets of each answer but the win, fewest first.
    [[nodiscard]] std::span<const Position> parts() const { return parts_; }

private:
    std::vector<std::uint8_t> answers_;
    std::vector<SecretId> secrets_;
    std::vector<Position> parts_;
};

} // namespace parlor::fermi::solver
