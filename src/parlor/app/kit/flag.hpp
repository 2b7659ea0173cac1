/// @file
/// Flags as plain data, so that every front end takes the same ones.
#pragma once

#include <parlor/core/reader.hpp>

#include <functional>

/// The mid-end: a presenter for each screen, and the sessions and settings under them.
namespace parlor::app {

/// One flag, or the bare words of a command.
struct Flag {
    /// How many values follow.
    enum class Takes : std::uint8_t { Nothing, One, OneOrNone, Many };

    std::string name;      ///< `--seed`; without dashes for bare words.
    std::string valueName; ///< Stands for the value in the help; in brackets if optional.
    Message help;
    /// Takes each value (empty when there is none), or throws InvalidArgumentException.
    std::function<void(std::string_view)> read;
    Takes takes = Takes::One;
};

using Flags = std::vector<Flag>;

/// A flag without a value, which sets its target to true.
inline Flag switchFlag(std::string name, Message help, bool& target) {
    return {std::move(name), "", std::move(help), [&target](std::string_view) { target = true; },
            Flag::Takes::Nothing};
}

/// A flag with one value, which `read` turns into its target or refuses.
template <typename Target, typename Read>
Flag valueFlag(std::string name, std::string valueName, Message help, Target& target, Read read) {
    return {std::move(name), std::move(valueName), std::move(help),
            [&target, read](std::string_view text) { target = read(text); }};
}

/// A flag whose value is a whole number within a range, both ends included.
template <typename Target>
Flag integerFlag(std::string name, Message help, Target& target, int lowest, int highest) {
    return valueFlag(std::move(name), "N", std::move(help), target, [=](std::string_view text) {
        return requireWithin(readInteger(text), lowest, highest,
                             msg("It must be from {lowest} to {highest}, not {value}."));
    });
}

/// Joins two lists of flags, in order.
inline Flags operator+(Flags first, const Flags& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

} // namespace parlor::app
