#include <parlor/app/fermi/settings.hpp>

#include <parlor/fermi/puzzle.hpp>
#include <parlor/text/language.hpp>

namespace parlor::app {

Flags FermiSettings::flags(const Clock& clock) {
    const auto readInvitation = [this](std::string_view text) {
        fermi::Invitation given = fermi::readInvitation(text);
        if (!maxGuesses) {
            maxGuesses = fermi::readInvitationLimit(text);
        }
        return given;
    };
    return ruleFlags(choice) +
           Flags{secretFlag(*this, msg("Play one game with this secret, such as 257")),
                 wordsFlag(words), limitFlag(*this),
                 valueFlag("--challenge", "CODE", msg("Play the game that a friend's code holds"),
                           invitation, readInvitation),
                 dailyFlag(daily, clock)};
}

void FermiSettings::settle() {
    rules = choice.rules();
    if (invitation) {
        if (secret || seed || daily || (choice.given() && rules != invitation->rules)) {
            throw InvalidArgumentException(
                msg("A challenge has its own rules and secret, so it takes no others."));
        }
        rules = invitation->rules;
    }
    checkDaily(daily, secret || seed);
    if (secret) {
        rules.checkSecret(*secret);
    }
}

Flag secretFlag(FermiSettings& settings, Message help) {
    return valueFlag("--secret", "CODE", std::move(help), settings.secret, readCode);
}

Flag limitFlag(FermiSettings& settings) {
    return valueFlag("--max-guesses", "N", msg("Lose after N guesses without a win"),
                     settings.maxGuesses, fermi::readMaxGuesses);
}

Flag wordsFlag(ClueWords& words) {
    return valueFlag("--words", "A,B,C", msg("Use these words for Fermi, Pico and Nano"), words,
                     readClueWords);
}

Query flagsFor(const ClueWords& words) {
    const auto listed = [](const ClueWords& each) {
        return text::joined({each[Clue::Fermi], each[Clue::Pico], each[Clue::Nano]}, ",");
    };
    return listed(words) == listed({}) ? Query() : Query{{"words", listed(words)}};
}

} // namespace parlor::app
