/// @file
/// Each challenge's title and lesson, in the order of the list.
#include <fmt/format.h>
#include <parlor/text/challenges.hpp>

namespace parlor::text {
namespace {

using namespace casino::odds;

/// An amount without its cents, which in a challenge are always none.
std::string dollars(Money amount) {
    const std::string full = amount.toString();
    return full.substr(0, full.find('.'));
}

} // namespace

std::string challengeTitle(const Language& tr, int number) {
    return tr(std::array{msg("Double or nothing"), msg("Just enough"), msg("The long shot"),
                         msg("A fair wheel"), msg("The table limit"), msg("The martingale's wall"),
                         msg("Patience"), msg("Against the clock"), msg("Rare but rich")}
                  .at(static_cast<std::size_t>(number - 1)));
}

std::string challengeLesson(const Language& tr, int number) {
    return tr(std::array{
        msg("On an unfair wheel, every dollar staked pays the house. One bold wager stakes the "
            "least in all; small ones stake the same money again and again."),
        msg("Bold is not reckless. Stake only what reaches the goal, and a miss leaves enough to "
            "try again."),
        msg("When a hit pays a lot, a small wager is enough to reach the goal, and the same money "
            "buys many tries."),
        msg("On a fair wheel, no system doubles your money more than half of the time. You fall "
            "short of that only by passing the goal or by running out of spins."),
        msg("With a limit, one hit cannot reach the goal. The biggest wager is not always best: a "
            "smaller one may leave enough for another real try."),
        msg("Doubling after each loss is sure only with no limit and endless money. Here the limit "
            "soon stops it, and then one hit no longer wins the losses back."),
        msg("When the wheel favours you, spins are your friends and ruin is the only danger. Stake "
            "a modest share, and let the edge work."),
        msg("This wheel favours you too, but you have few spins. Wager more, especially when you "
            "are behind."),
        msg("This wheel favours you, but misses come in long runs. Small wagers let you last until "
            "the hits arrive.")}
                  .at(static_cast<std::size_t>(number - 1)));
}

std::string describeTask(const Language& tr, const Plan& plan) {
    return joined(
        {tr(counted("Turn {from} into {to} within {count} spins.", plan.spins.value_or(0),
                    {{"from", dollars(plan.bankroll)}, {"to", dollars(plan.goal.value())}})),
         plan.limit ? tr("The limit is {limit}.", {{"limit", dollars(*plan.limit)}}) : ""});
}

std::string describeGoal(const Language& tr, const Attempt& attempt) {
    return tr(plural("Goal: {goal}, {count} spin left", "Goal: {goal}, {count} spins left",
                     attempt.spinsLeft(), {{"goal", dollars(attempt.plan().goal.value())}}));
}

std::string describeEnd(const Language& tr, const Attempt& attempt) {
    if (attempt.won()) {
        return tr("You reached the goal!");
    }
    if (std::ranges::all_of(attempt.decisions(), &Decision::perfect)) {
        return tr("Perfect play! Only luck was missing.");
    }
    if (attempt.mastered()) {
        return tr("Well played! Only luck was missing.");
    }
    return attempt.spinsLeft() == 0 ? tr("The spins have run out.")
                                    : tr("The goal is out of reach.");
}

std::string describeDecision(const Language& tr, std::size_t spin, const Decision& made) {
    const Arguments named{{"spin", spin},
                          {"wager", dollars(made.wager)},
                          {"balance", dollars(made.balance)},
                          {"best", dollars(made.best)},
                          {"cost", fmt::format("{:.2f}", 100 * made.cost())},
                          {"before", describeChance(tr, made.before)},
                          {"after", describeChance(tr, made.after)}};
    if (!made.perfect() && made.cost() < 0.0005) {
        return tr("Spin {spin}: {wager} of {balance} was nearly as good as the best wager, {best}.",
                  named);
    }
    return made.perfect()
               ? tr("Spin {spin}: {wager} of {balance} kept the best chance, {before}.", named)
               : tr("Spin {spin}: {wager} of {balance} cost {cost} points, from {before} down to "
                    "{after}. "
                    "The best wager was {best}.",
                    named);
}

std::string explainChallenges(const Language& tr) {
    return tr("Reach the goal before the spins run out. Wagers are whole dollars, and there is no "
              "credit.\n\nEach wager is judged before its spin, so luck never changes your score. "
              "Perfect wagers score 100, and you lose points for any that lower your chance. Score "
              "{mastery} to master a challenge.",
              {{"mastery", Attempt::mastery}});
}

} // namespace parlor::text
