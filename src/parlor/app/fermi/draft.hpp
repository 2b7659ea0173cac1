/// @file
/// The guess that is being put together.
#pragma once

#include <parlor/fermi/rules.hpp>

#include <optional>

namespace parlor::app {

/// A row of slots, any of which can be chosen and changed.
class Draft {
public:
    /// Starts with some digits from the left, and the cursor after them.
    explicit Draft(const FermiRules& rules, const Code& digits = {});

    /// Writes at the cursor, which moves on to the next empty slot; refused if the row is full
    /// and no slot has been chosen.
    void put(int digit);

    /// Empties the slot at the cursor or, if that is empty, the last full one before it.
    void erase();

    /// Moves the cursor to a place from 0, if the row has it.
    void select(std::size_t place) { cursor_ = place < slots_.size() ? place : cursor_; }

    /// The digits from the left, without the gaps.
    [[nodiscard]] Code code() const;

    /// The digit in each place, if it has one.
    [[nodiscard]] const std::vector<std::optional<int>>& digits() const { return slots_; }

    /// Where the next digit goes; the row's length if there is no room for one.
    [[nodiscard]] std::size_t cursor() const { return cursor_; }

private:
    FermiRules rules_;
    std::vector<std::optional<int>> slots_;
    std::size_t cursor_;
};

} // namespace parlor::app
