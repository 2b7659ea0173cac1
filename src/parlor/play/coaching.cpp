/// @file
/// Wording for hints and reviews.
#include <parlor/play/coaching.hpp>

#include <parlor/core/text.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace parlor {
namespace {

/// @param hint Any hint.
/// @return Why its guess is a good one.
std::string reasonFor(const fermi::solver::Hint& hint) {
    if (hint.remaining == 1) {
        return "It is the only secret that fits every clue.";
    }
    if (hint.couldWin) {
        return hint.mostLeft == 1
                   ? "It could win now, and any other answer will show the secret."
                   : fmt::format(
                         "It could win now, and any other answer leaves at most {} secrets.",
                         hint.mostLeft);
    }
    const std::string splits =
        hint.mostLeft == 1 ? "its answer will show the secret"
                           : fmt::format("its {} possible answers each leave at most {} secrets",
                                         hint.answers, hint.mostLeft);
    std::string reason = fmt::format("It cannot be the secret, but it tells more: {}.", splits);
    if (!hint.rival) {
        return reason;
    }
    const int decimals = hint.rivalExpected - hint.expected < 0.01 ? 3 : 2;
    return fmt::format("{} The best guess that could win, {}, would take {:.{}f}.", reason,
                       toString(*hint.rival), hint.rivalExpected, decimals);
}

} // namespace

std::string describeRemaining(const fermi::solver::Hint& hint) {
    std::string text =
        counted(static_cast<long long>(hint.remaining), "secret remains", "secrets remain");
    const char* separator = ": ";
    for (const Code& secret : hint.listed) {
        text += std::exchange(separator, " ") + toString(secret);
    }
    return text + '.';
}

std::vector<std::string> describeHint(const fermi::solver::Hint& hint) {
    const std::string guess = toString(hint.guess);
    if (hint.lastChance) {
        return {
            describeRemaining(hint),
            fmt::format(
                "This is your last guess, so try one of them, such as {}: the chance is 1 in {}.",
                guess, hint.remaining)};
    }
    std::vector<std::string> sentences{
        describeRemaining(hint),
        hint.proven
            ? fmt::format(
                  "The best guess is {}: {:.2f} guesses to finish on average, counting this one.",
                  guess, hint.expected)
            : fmt::format("A good guess, not proven best, is {}: about {:.1f} guesses to finish, "
                          "counting this one.",
                          guess, hint.expected),
        reasonFor(hint)};
    if (hint.risky) {
        sentences.emplace_back(
            "No sure win within your limit was found, so this ignores the limit.");
    }
    return sentences;
}

std::string describeCost(const fermi::solver::TurnReview& turn) {
    if (turn.cost == 0) {
        return turn.proven ? "best" : "~0, none better found";
    }
    return fmt::format("{}{:.{}f}, against {}", turn.proven ? "" : "~", turn.cost,
                       turn.cost < 0.01 ? 3 : 2, toString(turn.best));
}

std::string describeLuck(const fermi::solver::TurnReview& turn) {
    constexpr double noticeable = 0.1;
    const char* word = turn.luck > 0 ? "lucky" : "unlucky";
    return fmt::format("{}{:+.2f}, {}", turn.proven ? "" : "~", turn.luck,
                       std::abs(turn.luck) < noticeable ? "as usual" : word);
}

std::string explainReview(const std::vector<fermi::solver::TurnReview>& reviews) {
    const bool proven = std::ranges::all_of(reviews, &fermi::solver::TurnReview::proven);
    return std::string("Cost is the guesses lost on average against the best guess, with no "
                       "limit.\nLuck is the "
                       "guesses that this answer saved against the average answer.") +
           (proven ? ""
                   : "\n~ marks an estimate, where the position was too large to solve in time.");
}

} // namespace parlor
