/// @file
/// The loops in which the search spends its time, each over many guesses at once.
#pragma once

#include <parlor/fermi/solver/answer_table.hpp>

namespace parlor::fermi::solver {

/// A position's rows, as far as some number of columns, which is a multiple of AnswerTable::lanes.
struct Rows {
    std::span<const std::uint8_t* const> starts;
    std::size_t width;
    std::uint8_t win; ///< The number of the winning answer.
};

/// Some of a position's secrets, as a bit for each.
struct Subset {
    /// The most secrets that the position may have.
    static constexpr std::size_t most = 192;

    std::array<std::uint64_t, most / 64> bits;
    int size;
};

/// The loops as compiled for one set of vector instructions.
struct Kernels {
    /// Counts each guess's parts, the win aside, and returns the most. It leaves off early on
    /// meeting a guess with `enough` of them.
    int (*countParts)(const Rows& rows, int enough, std::uint8_t* parts);

    /// Adds to each rating what its parts hold beyond `third` secrets, and again beyond `fourth`.
    void (*addCrowding)(const Rows& rows, std::uint16_t third, std::uint16_t fourth,
                        std::uint16_t* ratings);

    /// Takes Subset::most aligned answers, writes where each one but the win stands, if anywhere,
    /// and counts the parts written.
    std::size_t (*split)(const std::uint8_t* answers, std::uint8_t win, Subset* parts);
};

/// The loops for each instruction set that this processor has, the widest first.
const std::vector<Kernels>& supportedKernels();

/// The loops for the widest vectors that this processor has.
inline const Kernels& kernels() {
    static const Kernels widest = supportedKernels().front();
    return widest;
}

} // namespace parlor::fermi::solver
