/// @file
/// A player's real result beside the expected one.
#pragma once

#include <parlor/casino/table.hpp>

#include <vector>

namespace parlor::casino::odds {

/// Follows one player's spins, in bounded memory.
class Ledger {
public:
    /// How things stood after some spins. Credit is in neither figure.
    struct Entry {
        std::int64_t spins = 0;
        Money net;
        double expectedCents = 0;
    };

    /// Takes in the spin that a table has just made.
    void note(const Table& table);

    /// The record from no spins to the latest; in a long game, only every so many spins.
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

private:
    std::vector<Entry> entries_{Entry()};
    std::int64_t stride_ = 1;
};

} // namespace parlor::casino::odds
