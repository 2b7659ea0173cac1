/// @file
/// Wording for hints and contradictions.
#include <parlor/text/coach.hpp>

#include <parlor/text/fermi.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace parlor::text {

using fermi::solver::Hint;

namespace {

/// Why a hint's guess is a good one.
std::string reasonFor(const Language& tr, const Hint& hint) {
    const auto mostLeft = static_cast<std::int64_t>(hint.mostLeft);
    if (hint.remaining == 1) {
        return tr("It is the only secret that fits every clue.");
    }
    if (hint.couldWin) {
        return mostLeft == 1
                   ? tr("It could win now, and any other answer will show the secret.")
                   : tr(counted(
                         "It could win now, and any other answer leaves at most {count} secrets.",
                         mostLeft));
    }
    std::string reason =
        mostLeft == 1
            ? tr("It cannot be the secret, but it tells more: its answer will show the secret.")
            : tr(counted("It cannot be the secret, but it tells more: its {answers} possible "
                         "answers each leave at most {count} secrets.",
                         mostLeft, {{"answers", hint.answers}}));
    if (!hint.rival) {
        return reason;
    }
    const int decimals = hint.rivalExpected - hint.expected < 0.01 ? 3 : 2;
    return joined(
        {reason, tr("The best guess that could win, {guess}, would take {average}.",
                    {{"guess", toString(*hint.rival)},
                     {"average", fmt::format("{:.{}f}", hint.rivalExpected, decimals)}})});
}

} // namespace

std::string describeRemaining(const Language& tr, const Hint& hint) {
    const auto count = static_cast<std::int64_t>(hint.remaining);
    std::vector<std::string> secrets(hint.listed.size());
    std::ranges::transform(hint.listed, secrets.begin(), toString);
    return tr(secrets.empty() ? plural("{count} secret remains.", "{count} secrets remain.", count)
                              : plural("{count} secret remains: {secrets}.",
                                       "{count} secrets remain: {secrets}.", count,
                                       {{"secrets", joined(secrets)}}));
}

std::vector<std::string> describeHint(const Language& tr, const Hint& hint) {
    const Arguments advice{{"guess", toString(hint.guess)},
                           {"secrets", hint.remaining},
                           {"average", fmt::format("{:.{}f}", hint.expected, hint.proven ? 2 : 1)}};
    if (hint.lastChance) {
        return {describeRemaining(tr, hint), tr("This is your last guess, so try one of them, such "
                                                "as {guess}: the chance is 1 in {secrets}.",
                                                advice)};
    }
    if (hint.remaining == 1) {
        return {describeRemaining(tr, hint), tr("The best guess is {guess}, and it wins.", advice),
                reasonFor(tr, hint)};
    }
    std::vector<std::string> sentences{describeRemaining(tr, hint),
                                       hint.proven
                                           ? tr("The best guess is {guess}: {average} guesses to "
                                                "finish on average, counting this one.",
                                                advice)
                                           : tr("A good guess, not proven best, is {guess}: about "
                                                "{average} guesses to finish, counting this one.",
                                                advice),
                                       reasonFor(tr, hint)};
    if (hint.risky) {
        sentences.push_back(
            tr("No sure win within your limit was found, so this ignores the limit."));
    }
    return sentences;
}

std::string describeFirstTry(const Language& tr, const FermiRules& rules, const Code& played,
                             std::optional<int> guessesLeft) {
    return joined({tr("{game}: you played {guess} here.",
                      {{"game", gameName(tr, rules)}, {"guess", toString(played)}}),
                   guessesLeft ? tr("Guesses left: {count}.", {{"count", *guessesLeft}}) : ""});
}

std::string describeAverage(const Language& tr, double guesses) {
    return tr("The coach averages {average} guesses.",
              {{"average", fmt::format("{:.1f}", guesses)}});
}

std::string describeContradiction(const Language& tr, const std::vector<std::size_t>& suspects) {
    if (suspects.empty()) {
        return tr("No secret fits all the clues. At least two turns are mistaken.");
    }
    std::vector<std::string> others(suspects.size() - 1);
    std::transform(suspects.begin(), suspects.end() - 1, others.begin(),
                   [](std::size_t index) { return std::to_string(index + 1); });
    const Arguments turns{{"others", tr.listed(others)}, {"turn", suspects.back() + 1}};
    return others.empty()
               ? tr("No secret fits all the clues. The mistake is in turn {turn}.", turns)
               : tr("No secret fits all the clues. The mistake could be in turn {others} or "
                    "{turn}.",
                    turns);
}

} // namespace parlor::text
