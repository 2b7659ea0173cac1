/// @file
/// Wording each rung and its standing.
#include <parlor/app/roshambo/ladder.hpp>

#include <parlor/roshambo/opponents/ladder.hpp>
#include <parlor/text/opponents.hpp>

namespace parlor::app {
namespace {

using roshambo::opponents::rungOf;

/// One rung of the ladder.
ListItem rungView(const text::Language& tr, int number, const records::Standing& standing) {
    const std::string id(rungOf(number).opponent->name);
    const auto [name, summary] = text::introduce(tr, id);
    const int stars = standing.won ? rungOf(number).starsFor(standing.fewestPlays) : 0;
    std::string state =
        standing.won ? tr("Cleared, with {stars} of 3 stars", {{"stars", stars}}) : "";
    if (!standing.won && standing.failures > 0) {
        state = tr(plural("{count} try", "{count} tries", standing.failures));
    }
    return {.number = number,
            .id = id,
            .art = id,
            .name = tr("Rung {number}: {name}", {{"number", number}, {"name", name}}),
            .line = summary,
            .state = state,
            .done = standing.won,
            .stars = stars,
            .result = standing.best};
}

} // namespace

const Trials& ladderTrials() {
    static const Trials trials{
        .series = records::TrialSeries::Ladder,
        .kind = records::GameKind::RoShamBo,
        .screen = Screen::Ladder,
        .count = roshambo::opponents::topRung,
        .title = msg("The ladder"),
        .progress = msg("{done} of {all} cleared"),
        .score = msg("Rivals: {done}/{all}"),
        .pitch = msg("Eight rivals that you can outwit."),
        .intro = msg("Each rival thinks in one way. Work it out. The sooner you win, the more "
                     "stars you earn."),
        .help = text::explainLadder,
        .variantOf = [](int number) { return rungOf(number).opponent->name; },
        .itemOf = rungView};
    return trials;
}

} // namespace parlor::app
