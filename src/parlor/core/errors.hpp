/// @file
/// The exception with which every part of Parlor refuses a value.
#pragma once

#include <memory>
#include <stdexcept>

/// Three guessing games: their rules, and the programs that play them.
namespace parlor {

struct Message;

/// A refused value. `what()` is an English sentence fit to show a player, and nothing has changed.
class InvalidArgumentException : public std::invalid_argument {
public:
    using std::invalid_argument::invalid_argument;

    /// For Parlor's own refusals, which its programs translate.
    /// @param message The sentence and its values.
    explicit InvalidArgumentException(const Message& message);

    /// @return The same sentence as `what()`, in the form that Parlor's programs translate.
    [[nodiscard]] Message message() const;

private:
    std::shared_ptr<const Message> message_;
};

} // namespace parlor
