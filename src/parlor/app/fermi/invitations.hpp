/// @file
/// Which invitations this device has seen. Every saved game has one, since sharing it carries one.
#pragma once

#include <parlor/app/saving/archive.hpp>
#include <parlor/fermi/invitation.hpp>
#include <parlor/text/language.hpp>

namespace parlor::app {

/// What the history holds of an invitation.
struct EarlierTries {
    bool any = false;            ///< It was made or tried here, so its secret may be known.
    bool seenElsewhere = false;  ///< A try that was no daily has ended, and shown the secret.
    std::int64_t unfinished = 0; ///< The id of a try that can go on.
};

/// A day's puzzle as an invitation, which has the same code on every device.
fermi::Invitation dailyInvitation(const FermiRules& rules, Date day);

/// The invitation that a game of Fermi was played from, or else the one that sharing it carries.
fermi::Invitation invitationOf(const records::GameRecord& game);

/// Looks through every saved game for those of an invitation.
EarlierTries findTries(Archive& archive, const fermi::Invitation& invitation);

/// Makes an invitation, with a secret of chance unless given one, and notes that it was made here.
fermi::Invitation makeInvitation(Archive& archive, const FermiRules& rules,
                                 const std::optional<Code>& secret, Random random);

/// The words to send with an invitation: a link to a page's address, or without one a command.
std::string inviteTo(const text::Language& tr, const fermi::Invitation& invitation,
                     std::optional<int> maxGuesses, const std::string& address);

} // namespace parlor::app
