/// @file
/// Which challenges this device has seen. Every saved game has one, since sharing it carries one.
#pragma once

#include <parlor/app/saving/archive.hpp>
#include <parlor/fermi/challenge.hpp>
#include <parlor/text/language.hpp>

namespace parlor::app {

/// What the history holds of a challenge.
struct EarlierTries {
    bool any = false;            ///< It was made or tried here, so its secret may be known.
    bool seenElsewhere = false;  ///< A try that was no daily has ended, and shown the secret.
    std::int64_t unfinished = 0; ///< The id of a try that can go on.
};

/// A day's puzzle as a challenge, which has the same code on every device.
fermi::Challenge dailyChallenge(const FermiRules& rules, Date day);

/// The challenge that a game of Fermi was played from, or else the one that sharing it carries.
fermi::Challenge challengeOf(const records::GameRecord& game);

/// Looks through every saved game for those of a challenge.
EarlierTries findTries(Archive& archive, const fermi::Challenge& challenge);

/// Makes a challenge, with a secret of chance unless given one, and notes that it was made here.
fermi::Challenge makeChallenge(Archive& archive, const FermiRules& rules,
                               const std::optional<Code>& secret, Random random);

/// The words to send with a challenge: a link to a page's address, or without one a command.
std::string inviteTo(const text::Language& tr, const fermi::Challenge& challenge,
                     std::optional<int> maxGuesses, const std::string& address);

} // namespace parlor::app
