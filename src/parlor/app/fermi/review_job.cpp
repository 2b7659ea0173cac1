#include <parlor/app/fermi/review_job.hpp>

#include <parlor/fermi/tutor/score.hpp>
#include <parlor/text/review.hpp>

#include <algorithm>

namespace parlor::app {

using fermi::solver::TurnReview;

Review ReviewJob::run(const text::Language& tr, const std::stop_token& stop) const {
    Review review;
    review.turns = fermi::solver::review(rules, turns, maxGuesses, {}, stop);
    review.skill = fermi::tutor::skillOf(review.turns);
    review.par = fermi::tutor::parFor(rules, secret, maxGuesses, stop);
    review.won = !turns.empty() && turns.back().guess == secret;
    review.mistakes.resize(turns.size());
    fermi::tutor::Critic critic(rules);
    for (std::size_t index = 0; index < turns.size(); ++index) {
        throwIfStopped(stop);
        if (const TurnReview& turn = review.turns[index]; turn.cost > 0) {
            for (const auto& mistake : critic.mistakesIn(turn.guess, turn.best)) {
                review.mistakes[index].push_back(text::describeMistake(tr, turn, mistake));
            }
        }
        critic.learn(turns[index]);
    }
    return review;
}

std::vector<Card> cardsOf(const text::Language& tr, const Review& review) {
    std::vector<Card> cards{
        {.parts = {Figures{{std::to_string(review.skill), tr("Skill")},
                           {std::to_string(review.par), tr("Par")}},
                   Lines{{text::summariseReview(tr, review.turns, review.won)}}}}};
    if (std::ranges::all_of(review.turns,
                            [](const TurnReview& turn) { return turn.cost == 0 && turn.proven; })) {
        return cards;
    }
    for (std::size_t index = 0; index < review.turns.size(); ++index) {
        const TurnReview& turn = review.turns[index];
        Lines lines{{tr("{digits} (guess {number})",
                        {{"number", index + 1}, {"digits", toString(turn.guess)}}),
                     Look::Heading},
                    {text::joined({text::describeCost(tr, turn),
                                   turn.cost == 0 ? text::describeOutcome(tr, turn) : ""}),
                     text::isNearlyBest(turn) ? Look::Praise : Look::Error}};
        for (const std::string& mistake : review.mistakes[index]) {
            lines.push_back({mistake});
        }
        if (turn.cost > 0) {
            lines.push_back({text::describeOutcome(tr, turn), Look::Note});
        }
        cards.push_back({.parts = {lines},
                         .button = text::isNearlyBest(turn) ? "" : tr("Try again from here")});
    }
    const bool proven = std::ranges::all_of(review.turns, &TurnReview::proven);
    cards.push_back({.parts = {Lines{{text::explainReview(tr, proven), Look::Note}}}});
    return cards;
}

} // namespace parlor::app
