/// @file
/// Choosing the sentence for each fault, cost and stroke of luck.
#include <parlor/text/review.hpp>

#include <parlor/text/facts.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace parlor::text {
namespace {

using fermi::locks::Fact;
using fermi::solver::TurnReview;
using fermi::tutor::Mistake;

/// The guesses saved or lost that a player would call luck.
constexpr double noticeable = 0.35;

/// The sentence for going against a fact, whose values are left to the caller.
Message ignoring(const Mistake& mistake) {
    const auto turns = static_cast<std::int64_t>(mistake.turn + 1);
    if (mistake.fact.kind == Fact::Kind::In) {
        return mistake.alone
                   ? msg("You left {digit} out after guess {number} had shown it to be in.")
                   : counted("You left {digit} out after your first {count} guesses had shown it "
                             "to be in.",
                             turns);
    }
    if (mistake.fact.kind == Fact::Kind::NotAt) {
        return mistake.alone ? msg("You put {digit} {place} after guess {number} had shown that it "
                                   "is not there.")
                             : counted("You put {digit} {place} after your first {count} guesses "
                                       "had shown that it is not there.",
                                       turns);
    }
    if (mistake.again) {
        return mistake.alone ? msg("You tried {digit} again after guess {number} had ruled it out.")
                             : counted("You tried {digit} again after your first {count} guesses "
                                       "had ruled it out.",
                                       turns);
    }
    return mistake.alone
               ? msg("You tried {digit} after guess {number} had left no room for it.")
               : counted(
                     "You tried {digit} after your first {count} guesses had left no room for it.",
                     turns);
}

/// The same for any fault.
Message sentenceFor(const Mistake& mistake) {
    const auto size = static_cast<std::int64_t>(mistake.size);
    switch (mistake.kind) {
    case Mistake::Kind::Repeated:
        return msg("This was guess {number} again, so it could tell you nothing new.");
    case Mistake::Kind::Missed:
        return msg("Only {best} still fitted the answers.");
    case Mistake::Kind::Ignored:
        return ignoring(mistake);
    case Mistake::Kind::Confirmed:
        return msg(
            "You kept {digit} {place} when that was certain, so that place told you nothing.");
    case Mistake::Kind::Doubled:
        return msg("You repeated {digit}, and so tested fewer digits.");
    case Mistake::Kind::Hopeless:
        return msg(
            "It did not fit the answer to guess {number}, so it could not win, and {best} could.");
    case Mistake::Kind::Coarse:
        return counted("It could have left {count} secrets, and {best} at most {other}.", size);
    case Mistake::Kind::Blunt:
        return plural(
            "Its answers sort the secrets into {count} group, and those of {best} into {other}.",
            "Its answers sort the secrets into {count} groups, and those of {best} into {other}.",
            size);
    case Mistake::Kind::Subtle:
        break;
    }
    return msg("It looks fine, but {best} leaves secrets that are easier to tell apart.");
}

} // namespace

std::string describeMistake(const Language& tr, const fermi::solver::TurnReview& turn,
                            const fermi::tutor::Mistake& mistake) {
    Message sentence = sentenceFor(mistake);
    sentence.arguments.insert(sentence.arguments.end(),
                              {{"best", toString(turn.best)},
                               {"digit", mistake.fact.digit},
                               {"place", placesOf(tr, {mistake.fact.place})},
                               {"number", mistake.turn + 1},
                               {"other", mistake.bestSize}});
    return tr(sentence);
}

bool keepsBestSecret(const fermi::tutor::Mistake& mistake) {
    return sentenceFor(mistake).id.find("{best}") == std::string::npos;
}

std::string compareGuesses(const Language& tr, const fermi::solver::TurnReview& tried,
                           const fermi::solver::TurnReview& first) {
    const bool proven = tried.proven && first.proven;
    const auto figure = [proven](double cost) {
        return fmt::format("{:.{}f}", cost, proven ? 2 : 1);
    };
    const Arguments named{{"guess", toString(tried.guess)},
                          {"played", toString(first.guess)},
                          {"cost", figure(tried.cost)},
                          {"before", figure(first.cost)}};
    const std::string costs =
        tried.guess == first.guess
            ? ""
            : tr("Guesses wasted on average: {cost}, against {before} for {played}.", named);
    if (isNearlyBest(tried)) {
        return joined({describeCost(tr, tried), costs});
    }
    if (tried.guess == first.guess) {
        return tr("That is the guess that you played. Try another.");
    }
    if (tried.risked) {
        return tr("{guess} risks running out of guesses, and another is sure to win in time.",
                  named);
    }
    if (std::abs(tried.cost - first.cost) < (proven ? 0.01 : fermi::solver::estimateError)) {
        return joined({tr("{guess} is about the same.", named), costs});
    }
    return joined({tried.cost < first.cost ? tr("{guess} is better, but not yet the best.", named)
                                           : tr("{guess} is worse.", named),
                   costs});
}

std::string describeCost(const Language& tr, const fermi::solver::TurnReview& turn) {
    const Arguments better{{"best", toString(turn.best)}};
    if (turn.cost == 0) {
        return turn.proven ? tr("Best move.") : tr("The coach found nothing better.");
    }
    if (turn.risked) {
        return tr("This risked running out of guesses: {best} was sure to win in time.", better);
    }
    if (turn.cost < 0.35) {
        return isNearlyBest(turn) ? tr("Very close: {best} was a shade better.", better)
                                  : tr("A small slip: {best} was better.", better);
    }
    return turn.cost < 0.75 ? tr("This cost about half a guess: {best} was better.", better)
                            : tr("This cost about a whole guess: {best} was better.", better);
}

std::string describeOutcome(const Language& tr, const fermi::solver::TurnReview& turn) {
    std::string luck;
    if (turn.luck > noticeable || turn.luck < -noticeable) {
        luck = turn.luck > 0 ? tr("That was lucky.") : tr("That was unlucky.");
    }
    return joined(
        {tr("{before} → {after} possible.", {{"before", turn.before}, {"after", turn.after}}),
         luck});
}

std::string summariseReview(const Language& tr, const std::vector<fermi::solver::TurnReview>& turns,
                            bool won) {
    double luck = 0;
    std::int64_t costly = 0;
    for (const TurnReview& turn : turns) {
        luck += turn.luck;
        costly += isNearlyBest(turn) ? 0 : 1;
    }
    std::string fortune;
    if (luck > noticeable || luck < -noticeable) {
        fortune = luck > 0 ? tr("Luck was on your side.") : tr("Luck was against you.");
    }
    std::string verdict = tr("Every guess was as good as the coach's.");
    if (costly > 0) {
        verdict = tr(plural("{count} guess could have been better.",
                            "{count} guesses could have been better.", costly));
    } else if (std::ranges::any_of(turns, [](const TurnReview& turn) { return turn.cost > 0; })) {
        verdict = tr("Every guess was the best, or very nearly.");
    }
    return joined({verdict, fortune,
                   won ? "" : tr("The game was not won, so this judges only the guesses made.")});
}

std::string explainReview(const Language& tr, bool proven) {
    return joined(
        {tr("Perfect play has a skill of 100. Each wasted guess halves it, and luck does not "
            "count."),
         tr("Par is how many guesses the coach needs for this secret."),
         proven ? "" : tr("This game was too large to solve quickly, so these are estimates.")},
        "\n");
}

} // namespace parlor::text
