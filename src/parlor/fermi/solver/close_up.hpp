/// @file
/// A quick way to divide a middling position, and to see the obvious in its parts.
#pragma once

#include <parlor/fermi/solver/kernels.hpp>
#include <parlor/fermi/solver/node.hpp>

namespace parlor::fermi::solver {

/// A small table of one position's secrets against each other. A rating hopes that each small part
/// holds a secret that would tell the others apart, and most guesses fail because some part has
/// none. Here a part is a set of bits, and all of its secrets are tried at once.
class CloseUp {
public:
    /// Whether the table can be made for a node, and pays for itself over so many guesses.
    static bool suits(const AnswerTable& table, const Node& node, std::size_t guesses);

    /// The table and the position must outlive the close-up.
    CloseUp(const AnswerTable& table, Position position);

    /// Writes the parts of a guess, but for the win and any that are empty, and gives them.
    std::span<Subset> divide(GuessId guess, std::span<Subset> parts) const;

    /// A part's exact total if it has an obviousChoice(), or else twice its size as a bound.
    [[nodiscard]] Knowledge glance(const Subset& part) const;

    /// Writes a part's secrets at the start of some room, and gives them.
    Position list(const Subset& part, std::span<SecretId> room) const;

    /// The most parts that a guess can have here.
    static constexpr std::size_t mostParts = 31;

private:
    /// An answer for each secret of the position, and then wins.
    using Answers = std::array<std::uint8_t, Subset::most>;

    /// As AnswerTable::answersTo(), but for all the secrets at once.
    [[nodiscard]] Answers answersTo(GuessId guess) const;

    const AnswerTable& table_;
    Position position_;
    std::size_t width_; ///< The secrets, rounded up to whole words of a Subset.
    std::array<const std::uint8_t*, Subset::most> matches_; ///< Each secret's, with each bag.
    /// For each symbol at each place, a row of what it adds to each secret's answer.
    std::vector<std::uint8_t> worth_;
    std::vector<std::uint8_t> rows_; ///< Each secret's answers to the others.
};

} // namespace parlor::fermi::solver
