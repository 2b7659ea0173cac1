/// @file
/// The three cards of a challenge's review.
#include <parlor/app/casino/challenge_review.hpp>

#include <parlor/app/casino/odds_job.hpp>
#include <parlor/app/trials.hpp>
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
        {text::percent(attempt.bestChance()), tr("Best chance")}};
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

/// A line for each wager.
Card wagersCard(const text::Language& tr, const Attempt& attempt) {
    Lines lines{{tr("Your wagers"), Look::Heading}};
    lines.reserve(1 + attempt.decisions().size());
    for (const Decision& made : attempt.decisions()) {
        lines.push_back({text::describeDecision(tr, lines.size(), made),
                         made.perfect() ? Look::Note : Look::Body});
    }
    return {.parts = {lines}};
}

/// Each system's chance at the task and, if there is a limit, without it.
Card systemsCard(const text::Language& tr, Plan plan) {
    // A martingale for a near goal starts by staking the whole gap.
    const Money gap = plan.goal.value() - plan.bankroll;
    const Money opening = gap * 10 < plan.bankroll ? gap : plan.wager;
    const auto chart = [&](const std::string& caption) {
        std::vector<Bar> bars;
        bars.reserve(allSystems.size());
        for (const System system : allSystems) {
            Plan tried = plan;
            tried.system = system;
            tried.wager = system == System::Martingale ? opening : plan.wager;
            const double chance = forecast(tried).goal.value();
            bars.push_back({titleOf(tr, system), chance, text::percent(chance),
                            system == System::Optimal ? Tint::Good : Tint::Accent});
        }
        return barChart(tr, caption, bars, 1);
    };
    Card card{.parts = {Lines{{tr("Other ways to play it"), Look::Heading}},
                        chart(tr("Chance of reaching the goal"))}};
    if (std::exchange(plan.limit, {})) {
        card.parts.emplace_back(chart(tr("The same without the limit")));
    }
    card.parts.emplace_back(Lines{
        {tr("Flat play stakes {wager} every time. The martingale starts at {opening}, and doubles "
            "after a loss. Bold play stakes just enough to reach the goal.",
            {{"wager", plan.wager}, {"opening", opening}}),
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
