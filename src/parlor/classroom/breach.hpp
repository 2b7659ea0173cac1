/// @file
/// The ways in which a bot can break its protocol, and the tally of the games that it loses so.
#pragma once

#include <parlor/core/message.hpp>

#include <map>

namespace parlor::classroom {

/// What a bot did wrong.
enum class Fault : std::uint8_t {
    Exited,
    Crashed, ///< By the signal in Breach::status.
    ClosedOutput,
    ClosedInput,
    Late,
    Flooded, ///< It wrote what nothing had asked for.
    NotAMove,
    NotAGuess,
    OutOfMemory,
    TooManyTasks, ///< Processes and threads.
    TooMuchDisk,
    Slow,      ///< Over all its answers, though none was late.
    Withdrawn, ///< It was withdrawn for its earlier forfeits.
};

/// One breach of the protocol, thrown out of the wait for an answer.
struct Breach {
    Fault fault = Fault::Exited;
    std::string output = {}; ///< The line at fault, if it was one.
    int status = 0;          ///< The exit status, the signal, or the limit or pace that it missed.
    std::string errors = {}; ///< The end of its standard error, fit to print.
    bool first = false;      ///< Whether the program had yet to answer since it was started.
    bool busy = false;       ///< Whether it was still computing when its time ran out.

    /// Whether the program ended, or closed one of its pipes.
    [[nodiscard]] bool isDeparture() const {
        return fault == Fault::Exited || fault == Fault::Crashed || fault == Fault::ClosedOutput ||
               fault == Fault::ClosedInput;
    }
};

/// What the bot did, as the end of a sentence: `exited with status 3 (oops)`.
Message describe(const Breach& breach);

/// The lines that are worth showing from the end of a program's standard error, fit to print.
std::string lastWords(std::string_view errors);

/// The same from the start of a compiler's output, where the first mistake is.
std::string firstWords(std::string_view output);

/// When a breach happened.
struct Place {
    std::string rival; ///< In Fermi, the secret.
    int game = 0;      ///< From 1.
    int turn = 0;      ///< The throw or the guess, from 1.
};

/// The games that one bot forfeited for one reason.
struct Forfeit {
    /// The most places that are kept.
    static constexpr std::size_t mostPlaces = 100;

    Breach breach; ///< The first.
    std::vector<Place> places;
    int games = 0;
};

/// A bot's forfeits, by their reasons in English, less any seed that those quote.
using Forfeits = std::map<std::string, Forfeit>;

/// How many games a bot forfeited in all.
int gamesIn(const Forfeits& forfeits);

/// Counts one more game as forfeited.
void note(Forfeits& forfeits, const Breach& breach, const Place& place);

} // namespace parlor::classroom
