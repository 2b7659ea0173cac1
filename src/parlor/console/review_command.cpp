/// @file
/// The review in the terminal, and `parlor fermi review`.
#include <parlor/console/commands.hpp>

#include <parlor/console/dialogues.hpp>
#include <parlor/console/given_game.hpp>

#include <nlohmann/json.hpp>

namespace parlor::console {
namespace {

using Json = nlohmann::ordered_json;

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

} // namespace parlor::console
