/// @file
/// The loops in which the search spends its time, each over many guesses at once.
#pragma once

#include <parlor/fermi/solver/answer_table.hpp>

namespace parlor::fermi::solver {

/// How to score a guess by the sizes of its parts. Lower is better.
///
/// A guess's *saving* is its number of parts, and two more if it can win. Its *excess* is the
/// secrets that its parts hold beyond a knee, added up over all the knees.
struct Scale {
    int perSaving = 1; ///< What each unit of saving takes off.
    int perExcess = 1; ///< What each unit of excess adds.
    std::span<const std::uint16_t> knees;
};

/// Some of a position's secrets, as a bit for each.
struct Subset {
    /// The most secrets that the position may have.
    static constexpr std::size_t most = 320;

    std::array<std::uint64_t, most / 64> bits;
    int size;
};

/// The loops as compiled for one set of vector instructions. They read and write on to the end of
/// their last vector.
struct Kernels {
    /// Writes the most that a guess of each bag could save, and returns the most of all.
    int (*hopeFor)(const AnswerTable& table, Position position, std::uint8_t* savings);

    /// The most that a guess of one bag saves.
    int (*mostSaving)(const AnswerTable& table, Position position, std::size_t bag);

    /// Writes a score for each bag that none of its guesses can beat.
    void (*scoreBags)(const AnswerTable& table, Position position, const Scale& scale, int* scores);

    /// Writes the score of each guess of one bag.
    void (*scoreGuesses)(const AnswerTable& table, Position position, std::size_t bag,
                         const Scale& scale, int* scores);

    /// Writes the saving of each column, from `first` to before `end`, of some rows of answers.
    void (*countParts)(std::span<const std::uint8_t* const> rows, std::size_t first,
                       std::size_t end, std::uint8_t win, std::uint8_t* savings);

    /// Takes answers, 64 for each word of a Subset, writes where each one but the win
    /// stands, if anywhere, and counts the parts written.
    std::size_t (*split)(std::span<const std::uint8_t> answers, std::uint8_t win, Subset* parts);
};

/// The loops for each instruction set that this processor has, the widest first.
const std::vector<Kernels>& supportedKernels();

/// The loops for the widest vectors that this processor has.
inline const Kernels& kernels() {
    static const Kernels widest = supportedKernels().front();
    return widest;
}

} // namespace parlor::fermi::solver
