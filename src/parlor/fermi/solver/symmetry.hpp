/// @file
/// Guesses that must be equally good, so that only one of each kind is searched.
#pragma once

#include <parlor/fermi/solver/node.hpp>

namespace parlor::fermi::solver {

/// How many secrets have one symbol at each place.
using Profile = std::array<std::uint16_t, FermiRules::maxLength>;

/// A reordering of places and a renaming of symbols.
struct Mapping {
    Symbols places{0, 1, 2, 3, 4}; ///< The place from which each place takes its symbol.
    std::array<std::uint8_t, FermiRules::maxSymbols> symbols{0, 1, 2, 3, 4, 5, 6, 7, 8, 9};

    /// The code into which this turns a code of some length.
    [[nodiscard]] Symbols image(const Symbols& code, std::size_t length) const;
};

/// The mappings that carry one position to itself. Symbols that can change names freely form a
/// family; any other mapping reorders the places. Each is checked against every secret, so one may
/// be missed but none is false.
class Symmetries {
public:
    /// Finds a position's families and reorderings; the table must outlive this.
    Symmetries(const AnswerTable& table, Position position);

    /// Whether no symmetry turns a guess into a lower one.
    [[nodiscard]] bool isLowest(const Symbols& guess) const;

private:
    /// Whether a code falls below `bar` once each new symbol takes the lowest spare name in its
    /// family.
    [[nodiscard]] bool renamesBelow(const Symbols& code, const Symbols& bar) const;

    /// Whether a mapping carries every possible secret to another.
    bool holds(const Mapping& mapping);

    /// Gathers the symbols that can change names with each other.
    void findFamilies();

    /// Tries each order of the places, with the renaming that matches up the profiles.
    void findReorderings();

    /// Gives an order of places the renaming that matches each symbol's reordered profile to a
    /// symbol of its own, and says whether there is one.
    bool matchProfiles(Mapping& mapping) const;

    const AnswerTable& table_;
    Position position_;
    std::size_t length_;
    std::uint8_t symbols_;
    std::vector<bool> possible_; ///< For each guess, once any mapping needs checking.
    std::array<Profile, FermiRules::maxSymbols> profiles_;
    std::array<unsigned, FermiRules::maxSymbols> families_{}; ///< Each symbol's, as a set of bits.
    unsigned reusable_ = 0; ///< The names that any number of symbols may take.
    bool kin_ = false;      ///< Whether any family has two symbols.
    std::vector<Mapping> reorderings_;
};

/// Drops each guess that a symmetry makes equal to a lower one, and keeps the rest in order.
void dropEquivalent(const AnswerTable& table, Position position, std::vector<Choice>& choices);

/// A position's secrets as sorted guesses, with the places reordered and the symbols renamed by how
/// often each symbol stands at each place. Positions of one form have one total.
std::vector<GuessId> standardForm(const AnswerTable& table, Position position);

} // namespace parlor::fermi::solver
