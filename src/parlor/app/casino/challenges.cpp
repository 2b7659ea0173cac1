/// @file
/// Wording each challenge and its standing.
#include <parlor/app/casino/challenges.hpp>

#include <parlor/text/challenges.hpp>

namespace parlor::app {
namespace {

using casino::odds::Attempt;
using casino::odds::challenges;

/// One challenge.
ListItem challengeView(const text::Language& tr, int number, const records::Standing& standing) {
    const auto& [name, plan] = challenges().at(static_cast<std::size_t>(number - 1));
    return {number,
            std::string(name),
            {},
            text::challengeTitle(tr, number),
            text::describeTask(tr, plan),
            standing.bestSkill ? tr("Score {score}", {{"score", *standing.bestSkill}}) : "",
            standing.bestSkill >= Attempt::mastery};
}

} // namespace

const Trials& challengeTrials() {
    static const Trials trials{
        .series = records::TrialSeries::Challenges,
        .kind = records::GameKind::Casino,
        .screen = Screen::Challenges,
        .count = static_cast<int>(challenges().size()),
        .title = msg("Challenges"),
        .progress = msg("{done} of {all} mastered"),
        .score = msg("Casino: {done}/{all}"),
        .pitch = msg("A wheel that you cannot beat, but can play perfectly."),
        .intro =
            msg("Find the best wager each time. You are scored on your choices, not your luck."),
        .help = text::explainChallenges,
        .variantOf =
            [](int number) { return challenges().at(static_cast<std::size_t>(number - 1)).name; },
        .itemOf = challengeView};
    return trials;
}

} // namespace parlor::app
