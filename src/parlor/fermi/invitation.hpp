/// @file
/// A game as ten letters to send to a friend. The code is a stored format.
///
/// Players, flags and files call this a friend's challenge. In the source, that word is the
/// casino's.
#pragma once

#include <parlor/fermi/rules.hpp>

#include <optional>

namespace parlor::fermi {

/// A secret to be found under some rules. Its code hides the secret from a glance, and no more.
struct Invitation {
    /// How many different codes one secret can have.
    static constexpr int salts = 1179;

    FermiRules rules;
    Code secret;
    int salt = 0; ///< From 0, below #salts.

    /// Whether two invitations have the same code.
    bool operator==(const Invitation& other) const = default;
};

/// The code of an invitation whose secret the rules allow.
std::string codeOf(const Invitation& invitation);

/// Reads a code in any letter case, alone or in a link or a command. Any one or two wrong letters
/// are sure to be refused.
Invitation readInvitation(std::string_view text);

/// Reads the limit on guesses that a link or a command gives beside a code, if it gives one.
std::optional<int> readInvitationLimit(std::string_view text);

} // namespace parlor::fermi
