#include <parlor/app/fermi/retry_job.hpp>

#include <parlor/text/review.hpp>

namespace parlor::app {

Comparison RetryJob::run(const text::Language& tr, const std::stop_token& stop) const {
    const auto tried = fermi::solver::reviewGuess(rules, turns, guess, maxGuesses, stop);
    const auto first = guess == played
                           ? tried
                           : fermi::solver::reviewGuess(rules, turns, played, maxGuesses, stop);
    Comparison comparison{text::isNearlyBest(tried), text::compareGuesses(tr, tried, first)};
    if (!comparison.right) {
        fermi::tutor::Critic critic(rules);
        for (const Turn& turn : turns) {
            critic.learn(turn);
        }
        const auto mistakes = critic.mistakesIn(guess, tried.best);
        if (const auto told = std::ranges::find_if(mistakes, text::keepsBestSecret);
            told != mistakes.end()) {
            comparison.words =
                text::joined({comparison.words, text::describeMistake(tr, tried, *told)});
        }
    }
    return comparison;
}

bool wasCostly(const Retry& retry) {
    return retry.due || !text::isNearlyBest(fermi::solver::reviewGuess(
                            retry.rules, retry.turns, retry.played, retry.maxGuesses));
}

} // namespace parlor::app
