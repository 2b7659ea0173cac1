/// @file
/// Fermi's test: every secret counts once.
#pragma once

#include <parlor/classroom/sitting.hpp>
#include <parlor/fermi/rules.hpp>

namespace parlor::classroom {

/// The guesses after which a secret is unsolved, and what an unsolved one counts as.
inline constexpr int mostGuesses = 20;

/// One game of Fermi.
struct Search {
    std::vector<Code> guesses;
    std::optional<Breach> breach = {}; ///< What cut it short, if anything did.
};

/// Has a bot guess at one secret.
Search playSecret(Seat& seat, const FermiRules& rules, const Code& secret);

/// All that one bot did in the games that count.
struct Searches {
    std::vector<std::vector<Code>> guesses; ///< At each secret, in ascending order.
    Forfeits forfeits;
    bool varied = false; ///< Whether it made different guesses in one position.
};

/// Has a bot guess at every secret, in an order that a seed gives, and in such a way that it gains
/// nothing by remembering which have come.
Searches playSecrets(const FermiRules& rules, std::uint64_t seed, Sitting& sitting);

} // namespace parlor::classroom
