#include <parlor/text/casino.hpp>

#include <parlor/core/text.hpp>
#include <parlor/text/typed.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace parlor::text {

using namespace casino::odds;

std::string percent(double probability) {
    if (probability > 0 && probability < 0.0001) {
        return "<0.01%";
    }
    if (probability > 0.9999 && probability < 1 - 1e-14) {
        return ">99.99%";
    }
    return fmt::format("{:g}%", std::round(probability * 10'000) / 100);
}

Chances chancesOf(const Plan& plan, const Forecast& forecast) {
    const auto cents = [](Money amount) { return static_cast<double>(amount.cents()); };
    const Money most = plan.mostStake();
    const double mostStaked =
        cents(plan.system == System::Flat ? std::min(plan.wager, most) : most) *
        plan.spins.value_or(INT32_MAX);
    // At even money, a martingale's hit only ever nets one wager.
    const bool even = plan.system == System::Martingale && plan.rules.payout() == 1;
    const double mostGained = even ? cents(plan.wager) * plan.spins.value_or(INT32_MAX)
                                   : mostStaked * plan.rules.payout();
    const auto worded = [&forecast](double probability, bool possible) {
        return percent(std::max(probability, possible ? forecast.dropped : 0));
    };
    return {worded(forecast.broke, mostStaked >= cents(plan.bankroll)),
            worded(forecast.ahead, true),
            forecast.goal ? worded(*forecast.goal, mostGained >= cents(*plan.goal - plan.bankroll))
                          : ""};
}

std::string averageSpins(double spins) {
    return fmt::format("{:.{}f}", spins, spins < 100 ? 1 : 0);
}

std::string asCsv(const Distribution& outcomes) {
    std::string csv = "balance,probability\r\n";
    for (const auto& [balance, probability] : outcomes) {
        csv += fmt::format("{}.{:02},{:.15g}\r\n", balance.cents() / 100, balance.cents() % 100,
                           probability);
    }
    return csv;
}

std::string explainSystem(const Language& tr, System system) {
    return tr(std::array{
        msg("Flat play stakes the wager on every spin."),
        msg("A martingale doubles its stake after a loss, and goes back to the wager after a win."),
        msg("Bold play stakes just enough to reach the goal in one spin, or else all that it may."),
        msg("Optimal play stakes the multiple of the wager, or all that it may, that leaves the "
            "best chance of the goal.")}
                  .at(static_cast<std::size_t>(system)));
}

std::string explainSteps(const Language& tr, const Plan& plan) {
    return tr("Optimal play is held to steps of {wager}. Finer stakes can do better, as bold "
              "play's sometimes do.",
              {{"wager", plan.wager}});
}

std::string explainCredit(const Language& tr) {
    return tr("Net of credit means winnings less lost wagers: the credit that a premium player "
              "draws is a loan, and is not counted.");
}

std::string average(double cents) {
    if (cents != 0 && std::abs(cents) < 1) {
        return fmt::format("{}${:.4f}", cents < 0 ? "-" : "", std::abs(cents) / 100);
    }
    return Money::fromCents(std::llround(std::clamp(cents, -9e18, 9e18))).toString();
}

std::string edgeOf(const HouseRules& rules) {
    return fmt::format("{:.4g}%", 100 * houseEdge(rules));
}

std::string describeRules(const Language& tr, const HouseRules& rules) {
    return tr(counted("A spin draws {draws} of {count} numbers, and a hit pays {payout} to 1.",
                      rules.pockets(), {{"draws", rules.draws()}, {"payout", rules.payout()}}));
}

std::string explainCasino(const Language& tr, const HouseRules& rules) {
    return joined({tr("Bring play money to the table, pick a number, wager on it and spin. A miss "
                      "loses the wager."),
                   describeRules(tr, rules), tr("A wager is an amount, or all, max or half.")}) +
           "\n\n" +
           tr("A basic player has a low limit, and leaves when broke. A premium player may wager "
              "everything, and draws on a line of credit when broke. Credit is never counted as "
              "winnings.");
}

std::string casinoHelp(const Language& tr, const HouseRules& rules) {
    return explainCasino(tr, rules) + "\n\n" +
           tr("To leave, answer no when you are asked to play again; a wager of 0 risks nothing. "
              "Ctrl-D stops at once, and --resume goes on from there.");
}

std::string explainCap(const Language& tr) {
    return tr("The sums went past the most that can be counted, so this total is not exact.");
}

std::string describeWager(const Language& tr, const HouseRules& rules, Money wager) {
    return tr(
        "Chance: {draws} in {numbers} ({chance}). A hit wins {prize}. Expected result: {expected}.",
        {{"draws", rules.draws()},
         {"numbers", rules.pockets()},
         {"chance", percent(hitChance(rules))},
         {"prize", rules.gain(wager, true)},
         {"expected", average(-houseEdge(rules) * static_cast<double>(wager.cents()))}});
}

std::string describeLedger(const Language& tr, const Ledger& ledger) {
    const Ledger::Entry& last = ledger.entries().back();
    return tr(plural("Result after {count} spin: {result}. Expected: {expected}.",
                     "Result after {count} spins: {result}. Expected: {expected}.", last.spins,
                     {{"result", last.net}, {"expected", average(last.expectedCents)}}));
}

std::string describeBin(const Language& tr, const Bin& bin) {
    const Arguments ends{{"from", bin.from}, {"to", bin.to}};
    if (bin.open) {
        return tr("{from} or more", ends);
    }
    return bin.from == bin.to ? bin.from.toString() : tr("{from} to {to}", ends);
}

std::vector<std::string> caveats(const Language& tr, const Plan& plan) {
    std::vector<std::string> sentences;
    const Money limit = makePlayer(plan.type, "Player", plan.bankroll)->wagerLimit();
    if (plan.goal && *plan.goal <= plan.bankroll) {
        sentences.push_back(tr("The bankroll meets the goal already, so no spin is played."));
    } else if (plan.limit && *plan.limit <= plan.mostStake()) {
        sentences.push_back(
            tr("Every stake is cut to the balance, and to the table's limit of {limit}.",
               {{"limit", *plan.limit}}));
    } else if (plan.wager > limit || plan.system != System::Flat) {
        sentences.push_back(
            tr("Every stake is cut to the player's limit, which at first is {limit}.",
               {{"limit", limit}}));
    }

    if (plan.system == System::Optimal && plan.wager > Money::fromCents(1)) {
        sentences.push_back(explainSteps(tr, plan));
    }
    return sentences;
}

std::string_view readPlayerType(const Language& tr, std::string_view typed) {
    for (const Word type : {Word::Basic, Word::Premium}) {
        if (std::ranges::count(spellingsOf(tr, type), plainForm(typed)) > 0) {
            return parlor::readPlayerType(englishOf(type));
        }
    }
    return parlor::readPlayerType(typed);
}

std::string listNumbers(const Language& tr, const std::vector<int>& numbers) {
    std::vector<std::string> items(numbers.size());
    std::ranges::transform(numbers, items.begin(), [](int each) { return std::to_string(each); });
    return tr.listed(items);
}

} // namespace parlor::text
