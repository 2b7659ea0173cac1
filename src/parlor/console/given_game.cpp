/// @file
/// Reading a game from the command line, and playing it again.
#include <parlor/console/given_game.hpp>

#include <parlor/core/text.hpp>

namespace parlor::console {
namespace {

/// As many guesses as a game can be limited to.
constexpr int mostGuesses = 1000;

} // namespace

app::Flags gameFlags(app::FermiSettings& settings, std::vector<Code>& guesses,
                     const char* valueName) {
    const auto addGuess = [&guesses](std::string_view text) { guesses.push_back(readCode(text)); };
    return ruleFlags(settings.choice) +
           app::Flags{secretFlag(settings, msg("The secret, such as 257")),
                      limitFlag(settings),
                      {"guesses", valueName, msg("The guesses, in order"), addGuess,
                       app::Flag::Takes::Many}};
}

fermi::Puzzle replay(const text::Language& tr, const app::FermiSettings& settings,
                     const std::vector<Code>& guesses) {
    if (!settings.secret) {
        throw InvalidArgumentException(msg("The game needs its secret, as in --secret 257."));
    }
    requireWithin(static_cast<int>(guesses.size()), 1, mostGuesses,
                  msg("The game must have from {lowest} to {highest} guesses, not {value}."));
    fermi::Puzzle puzzle(settings.choice.rules(), *settings.secret, settings.maxGuesses);
    for (const Code& guess : guesses) {
        try {
            if (puzzle.status() == fermi::Puzzle::Status::Won) {
                throw InvalidArgumentException(msg("The guess before it won the game."));
            }
            puzzle.guess(guess);
        } catch (const InvalidArgumentException& refusal) {
            throw InvalidArgumentException(
                msg("Guess {number}: {cause}",
                    {{"number", puzzle.turns().size() + 1}, {"cause", tr(refusal.message())}}));
        }
    }
    return puzzle;
}

} // namespace parlor::console
