/// @file
/// The review in the terminal, and `parlor fermi review`.
#include <parlor/console/commands.hpp>

#include <parlor/console/dialogues.hpp>
#include <parlor/core/text.hpp>
#include <parlor/fermi/puzzle.hpp>

#include <nlohmann/json.hpp>

namespace parlor::console {
namespace {

using Json = nlohmann::ordered_json;

/// As many guesses as a game can be limited to.
constexpr int mostGuesses = 1000;

/// What the flags ask for, beside the game's settings.
struct ReviewRequest {
    std::vector<Code> guesses;
    bool json = false;
};

/// A review under the keys that scripts rely on.
Json asJson(const app::Review& review) {
    Json turns = Json::array();
    for (const fermi::solver::TurnReview& turn : review.turns) {
        turns.push_back({{"guess", toString(turn.guess)},
                         {"before", turn.before},
                         {"after", turn.after},
                         {"cost", turn.cost},
                         {"luck", turn.luck},
                         {"best", toString(turn.best)},
                         {"proven", turn.proven},
                         {"risked", turn.risked},
                         {"mistakes", review.mistakes[turns.size()]}});
    }
    return {{"skill", review.skill}, {"par", review.par}, {"turns", turns}};
}

/// Plays some guesses at the secret of some settings, or refuses the first that cannot be played.
fermi::Puzzle replay(const text::Language& tr, const app::FermiSettings& settings,
                     const std::vector<Code>& guesses) {
    if (!settings.secret) {
        throw InvalidArgumentException(msg("A review needs the secret, as in --secret 257."));
    }
    requireWithin(static_cast<int>(guesses.size()), 1, mostGuesses,
                  msg("A review takes from {lowest} to {highest} guesses, not {value}."));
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

/// Shows paragraphs, of which those after a heading are indented.
void showLines(Console& console, const app::Lines& lines) {
    const std::map<app::Look, Tone> tones{{app::Look::Heading, Tone::Strong},
                                          {app::Look::Praise, Tone::Good},
                                          {app::Look::Error, Tone::Middling},
                                          {app::Look::Note, Tone::Quiet}};
    std::string indent;
    for (const auto& [words, look] : lines) {
        console.say(indent +
                    (tones.contains(look) ? console.tinted(words, tones.at(look)) : words));
        indent = look == app::Look::Heading ? "  " : indent;
    }
}

} // namespace

void showReview(Console& console, const app::Review& review) {
    const text::Language& tr = console.tr;
    console.say(tr("Review"), Tone::Strong);
    std::vector<app::Card> cards = cardsOf(tr, review);
    // The summary goes last, where it does not scroll away.
    std::rotate(cards.begin(), cards.begin() + 1, cards.end());
    for (const app::Card& card : cards) {
        showLines(console, std::get<app::Lines>(card.parts.back()));
    }
    console.say(tr("Skill {skill}, par {par}.", {{"skill", review.skill}, {"par", review.par}}),
                Tone::Strong);
}

cli::Command reviewCommand(Console& console, app::FermiSettings& settings) {
    const auto request = std::make_shared<ReviewRequest>();
    const auto addGuess = [request](std::string_view text) {
        request->guesses.push_back(readCode(text));
    };
    return {"review", msg("Review any game, from its secret and its guesses"),
            ruleFlags(settings.choice) +
                app::Flags{secretFlag(settings, msg("The secret, such as 257")),
                           app::valueFlag("--max-guesses", "N",
                                          msg("Lose after N guesses without a win"),
                                          settings.maxGuesses, fermi::readMaxGuesses),
                           jsonFlag(request->json),
                           {"guesses", "CODE", msg("The guesses, in order"), addGuess,
                            app::Flag::Takes::Many}},
            [&console, &settings, request] {
                const fermi::Puzzle puzzle = replay(console.tr, settings, request->guesses);
                const app::ReviewJob job = app::reviewJobFor(puzzle);
                request->json ? console.say(asJson(job.run({})).dump(2))
                              : showReview(console, job.run(console.tr));
            }};
}

} // namespace parlor::console
