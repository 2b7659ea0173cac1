/// @file
/// Wording chances, wagers and results.
#include <parlor/text/casino.hpp>

#include <parlor/core/text.hpp>
#include <parlor/text/typed.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace parlor::text {

using namespace casino::odds;

namespace {

/// A positive whole number with commas between its thousands.
std::string withCommas(std::int64_t number) {
    return number < 1000 ? std::to_string(number)
                         : fmt::format("{},{:03}", withCommas(number / 1000), number % 1000);
}

} // namespace

std::string describeChance(const Language& tr, double probability, double doubt) {
    const double most = probability + doubt;
    // A forecast may drop 1e-12, which would leave a smaller chance without two sure digits.
    if (most > 0 && most < 1e-10) {
        return tr("under 1 in 10 billion");
    }
    if (probability > 0 && probability < 0.0001) {
        const double unsure = std::max(1 / probability - 1 / most, 1.0);
        const double place = std::pow(10, std::ceil(std::log10(unsure)));
        return tr(
            "1 in {number}",
            {{"number", withCommas(std::llround(std::round(1 / probability / place) * place))}});
    }
    if (probability > 0.9999 && probability < 1 - 1e-14) {
        return ">99.99%";
    }
    return fmt::format("{:g}%", std::round(probability * 10'000) / 100);
}

Chances chancesOf(const Language& tr, const Plan& plan, const Forecast& forecast) {
    const auto cents = [](Money amount) { return static_cast<double>(amount.cents()); };
    const Money most = plan.mostStake();
    const double mostStaked =
        cents(plan.system == System::Flat ? std::min(plan.wager, most) : most) *
        plan.spins.value_or(INT32_MAX);
    // At even money, a martingale's hit only ever nets one wager.
    const bool even = plan.system == System::Martingale && plan.rules.payout() == 1;
    const double mostGained = even ? cents(plan.wager) * plan.spins.value_or(INT32_MAX)
                                   : mostStaked * plan.rules.payout();
    const auto worded = [&](double probability, bool possible) {
        return describeChance(tr, probability, possible ? forecast.dropped : 0);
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
        msg("Optimal play stakes a multiple of the wager or what bold play would, whichever leaves "
            "the best chance of the goal.")}
                  .at(static_cast<std::size_t>(system)));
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
         {"chance", describeChance(tr, hitChance(rules))},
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

std::vector<std::string> caveats(const Language& tr, const Plan& plan, const Forecast& forecast) {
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
    if (forecast.simplified) {
        sentences.push_back(tr("There are too many balances to try every mix of stakes, so this is "
                               "the better of bold play and the best play in steps of {wager}.",
                               {{"wager", plan.wager}}));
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
