/// @file
/// The review in the terminal, `parlor fermi review` and `parlor fermi retry`.
#include <parlor/console/commands.hpp>

#include <parlor/app/fermi/daily.hpp>
#include <parlor/app/links/link.hpp>
#include <parlor/console/dialogues.hpp>
#include <parlor/core/text.hpp>
#include <parlor/fermi/puzzle.hpp>
#include <parlor/text/review.hpp>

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

/// The flags that describe a game that was played elsewhere.
app::Flags gameFlags(app::FermiSettings& settings, std::vector<Code>& guesses,
                     const char* valueName) {
    const auto addGuess = [&guesses](std::string_view text) { guesses.push_back(readCode(text)); };
    return ruleFlags(settings.choice) +
           app::Flags{secretFlag(settings, msg("The secret, such as 257")),
                      limitFlag(settings),
                      {"guesses", valueName, msg("The guesses, in order"), addGuess,
                       app::Flag::Takes::Many}};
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

void offerRetry(Console& console, const fermi::Puzzle& puzzle, const app::Review& review,
                bool askedNext) {
    const std::size_t turn = costliestOf(review);
    if (!console.typed() || text::isNearlyBest(review.turns[turn])) {
        return;
    }
    using app::operator+;
    const app::Query flags = app::flagsFor(puzzle.rules(), RuleSet::Fermi) +
                             app::Query{{"secret", toString(puzzle.secret())}} +
                             app::limitOf(puzzle.maxGuesses());
    std::string command = app::wayTo(app::Screen::Retry, "parlor fermi retry", flags, {});
    for (const Turn& made : std::span(puzzle.turns()).first(turn + 1)) {
        command += ' ' + toString(made.guess);
    }
    const Arguments named{{"number", turn + 1}, {"command", command}};
    console.say(askedNext
                    ? console.tr("To look for a better guess {number}, type retry {number}.", named)
                    : console.tr("To look for a better guess {number}: {command}", named),
                Tone::Quiet);
}

cli::Command reviewCommand(Console& console, app::FermiSettings& settings) {
    const auto request = std::make_shared<ReviewRequest>();
    return {"review", msg("Review any game, from its secret and its guesses"),
            gameFlags(settings, request->guesses, "CODE") + app::Flags{jsonFlag(request->json)},
            [&console, &settings, request] {
                const fermi::Puzzle puzzle = replay(console.tr, settings, request->guesses);
                const app::ReviewJob job = app::reviewJobFor(puzzle);
                if (request->json) {
                    console.say(asJson(job.run({})).dump(2));
                    return;
                }
                const app::Review review = job.run(console.tr);
                showReview(console, review);
                offerRetry(console, puzzle, review, false);
            }};
}

cli::Command retryCommand(app::Settings& settings, const Playing& playing) {
    const auto guesses = std::make_shared<std::vector<Code>>();
    return {"retry", msg("Try recent costly guesses again, or the last guess of a given game"),
            gameFlags(settings.fermi, *guesses, "[CODE]") + app::Flags{noSaveFlag(settings)},
            playing([guesses](Console& console, const app::Settings& all, app::Archive& archive) {
                const app::FermiSettings& game = all.fermi;
                if (guesses->empty() && !game.secret && !game.choice.given() && !game.maxGuesses) {
                    playRetries(console, all, archive);
                    return;
                }
                const fermi::Puzzle puzzle = replay(console.tr, game, *guesses);
                playRetry(console, archive, app::retryOf(puzzle, {}, guesses->size() - 1));
            })};
}

} // namespace parlor::console
