/// @file
/// The three cards of a challenge's review.
#include <parlor/app/casino/challenge_review.hpp>

#include <parlor/app/casino/odds_job.hpp>
#include <parlor/app/saving/trials.hpp>
#include <parlor/text/challenges.hpp>
#include <utility>

namespace parlor::app {
namespace {

using namespace casino::odds;

/// The score, and what the challenge teaches.
Card scoreCard(const text::Language& tr, const Attempt& attempt, bool assisted) {
    const auto& decisions = attempt.decisions();
    const Figures figures{
        {std::to_string(attempt.score()), tr("Score out of 100")},
        {tr("{best} of {all}", {{"best", std::ranges::count_if(decisions, &Decision::perfect)},
                                {"all", decisions.size()}}),
         tr("Best wagers")},
        {text::describeChance(tr, attempt.bestChance()), tr("Best chance")}};
    Line verdict{tr("Score {mastery} to master this. Only the wagers count, not the spins.",
                    {{"mastery", Attempt::mastery}}),
                 Look::Note};
    if (assisted) {
        verdict.text = explainSeeded(tr);
    } else if (attempt.mastered()) {
        verdict = {tr("Mastered. Only the wagers count, not the spins."), Look::Praise};
    }
    return {.parts = {figures, Lines{verdict},
                      Lines{{text::challengeLesson(tr, attempt.number()), Look::Hint}}}};
}

/// A line for each wager, of which the costliest stands out.
Card wagersCard(const text::Language& tr, const Attempt& attempt) {
    Lines lines{{tr("Your wagers"), Look::Heading}};
    lines.reserve(1 + attempt.decisions().size());
    const Decision& worst = *std::ranges::max_element(attempt.decisions(), {}, &Decision::cost);
    for (const Decision& made : attempt.decisions()) {
        const Look costly = &made == &worst ? Look::Error : Look::Body;
        lines.push_back(
            {text::describeDecision(tr, lines.size(), made), made.perfect() ? Look::Note : costly});
    }
    return {.parts = {lines}};
}

/// A system's chance at a task, from its best opening wager if it takes one.
Bar barFor(const text::Language& tr, Plan plan, System system) {
    plan.system = system;
    const bool opens = system == System::Flat || system == System::Martingale;
    const Money unit = plan.wager;
    const Money most = opens ? std::min(plan.bankroll, plan.mostStake()) : unit;
    Bar best{titleOf(tr, system), -1, {}, system == System::Optimal ? Tint::Good : Tint::Accent};
    for (; plan.wager <= most; plan.wager += unit) {
        if (const double chance = forecast(plan).goal.value_or(0); chance > best.size + 1e-9) {
            best.size = chance;
            best.figure = text::describeChance(tr, chance);
            best.label =
                opens ? tr.labelled(titleOf(tr, system), plan.wager.toString()) : best.label;
        }
    }
    return best;
}

/// Each system's chance at the task and, if there is a limit, without it.
Card systemsCard(const text::Language& tr, Plan plan) {
    const auto chart = [&](const std::string& caption) {
        std::vector<Bar> bars;
        bars.reserve(allSystems.size());
        for (const System system : allSystems) {
            bars.push_back(barFor(tr, plan, system));
        }
        return barChart(tr, caption, bars, 1);
    };
    Card card{.parts = {Lines{{tr("Other ways to play it"), Look::Heading}},
                        chart(tr("Chance of reaching the goal"))}};
    if (std::exchange(plan.limit, {})) {
        card.parts.emplace_back(chart(tr("The same without the limit")));
    }
    card.parts.emplace_back(
        Lines{{tr("Flat play always stakes the same, and a martingale doubles after a loss; each "
                  "is shown with its best wager. Bold play stakes just enough to reach the goal."),
               Look::Note}});
    return card;
}

} // namespace

std::vector<Card> reviewOf(const text::Language& tr, const casino::odds::Attempt& attempt,
                           bool assisted) {
    return {scoreCard(tr, attempt, assisted), wagersCard(tr, attempt),
            systemsCard(tr, attempt.plan())};
}

} // namespace parlor::app
