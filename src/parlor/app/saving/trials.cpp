/// @file
/// Wording each trial and its standing.
#include <parlor/app/saving/trials.hpp>

#include <parlor/roshambo/opponents/ladder.hpp>
#include <parlor/text/challenges.hpp>
#include <parlor/text/opponents.hpp>

namespace parlor::app {
namespace {

using casino::odds::Attempt;
using casino::odds::challenges;
using roshambo::opponents::rungOf;
using roshambo::opponents::topRung;

/// One rung of the ladder.
ListItem rungView(const text::Language& tr, int number, const records::Standing& standing) {
    const std::string id(rungOf(number).opponent->name);
    const auto [name, summary] = text::introduce(tr, id);
    std::string state = standing.won ? tr("Cleared") : "";
    if (!standing.won && standing.failures > 0) {
        state = tr(plural("{count} try", "{count} tries", standing.failures));
    }
    return {number,      id,
            id,          tr("Rung {number}: {name}", {{"number", number}, {"name", name}}),
            summary,     state,
            standing.won};
}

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

/// What a trial of Screen::Ladder or Screen::Challenges is saved as.
records::Trial trialOf(Screen series, int number) {
    if (series == Screen::Ladder) {
        return {records::Series::Ladder, std::string(rungOf(number).opponent->name)};
    }
    return {records::Series::Challenges,
            std::string(challenges().at(static_cast<std::size_t>(number - 1)).name)};
}

} // namespace

int nextTrial(const ListView& trials) {
    return std::ranges::find(trials.items.begin(), trials.items.end() - 1, false, &ListItem::done)
        ->number;
}

ListView trialsOf(const text::Language& tr, Screen series, const records::Standings& standings) {
    const bool ladder = series == Screen::Ladder;
    const int count = ladder ? topRung : static_cast<int>(challenges().size());
    ListView view{ladder ? "roshambo" : "casino", {}, {}, {}};
    for (int number = 1; number <= count; ++number) {
        const auto found = standings.find(trialOf(series, number));
        const auto standing = found == standings.end() ? records::Standing() : found->second;
        ListItem& trial =
            view.items.emplace_back((ladder ? rungView : challengeView)(tr, number, standing));
        trial.next = !trial.done && view.done() == number - 1;
        if (standing.unfinished != 0) {
            trial.state = tr("Continue");
        } else if (trial.next && trial.state.empty()) {
            trial.state = tr("Play");
        }
        trial.description = text::joined({trial.line, trial.state});
    }
    const Arguments named{{"done", view.done()},
                          {"all", count},
                          {"throws", rungOf(1).throws},
                          {"lead", rungOf(1).lead}};
    view.summary =
        ladder ? tr("{done} of {all} cleared", named) : tr("{done} of {all} mastered", named);
    view.intro = ladder ? tr("Each rival thinks in one way. Read it, and finish {throws} throws at "
                             "least {lead} ahead.",
                             named)
                        : tr("Choose each wager as well as it can be chosen. The wagers are "
                             "scored, not the spins.");
    return view;
}

ChosenTrial chooseTrial(Screen series, int number, records::Standings standings) {
    const int chosen = number == 0 ? nextTrial(trialsOf({}, series, standings)) : number;
    return {chosen, standings[trialOf(series, chosen)].unfinished};
}

std::string explainSeeded(const text::Language& tr) {
    return tr("A game with a chosen seed does not count towards your progress.");
}

} // namespace parlor::app
