#include <parlor/casino/odds/crowd.hpp>

#include <parlor/casino/odds/bettor.hpp>
#include <parlor/casino/odds/forecast.hpp>
#include <parlor/core/errors.hpp>

namespace parlor::casino::odds {

std::vector<Money> playCrowd(const Plan& plan, int players, Random random,
                             const std::stop_token& stop) {
    const Bettor bettor(plan, stop);
    std::vector<Money> balances(static_cast<std::size_t>(players), plan.bankroll);
    std::int64_t work = 0;
    for (Money& balance : balances) {
        throwIfStopped(stop);
        Money wanted = plan.wager;
        for (std::optional<int> left = plan.spins;
             left != 0 && balance > Money() && !plan.arrives(balance);
             left = left ? std::optional(*left - 1) : left) {
            if (++work > maxWork) {
                throw InvalidArgumentException(msg("These games are too long to play one by one."));
            }
            const Money stake = bettor.stake(balance, wanted, left);
            const bool hit = random.below(plan.rules.pockets()) < plan.rules.draws();
            balance += plan.rules.gain(stake, hit);
            wanted = hit ? plan.wager : bettor.afterLoss(stake);
        }
    }
    return balances;
}

} // namespace parlor::casino::odds
