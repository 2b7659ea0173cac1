/// @file
/// Reading a slip from the way that a bot played.
#include <parlor/classroom/next_step.hpp>

#include <parlor/classroom/estimate.hpp>

#include <algorithm>
#include <map>

namespace parlor::classroom {
namespace {

/// What a bot must do to beat a built-in rival.
Message tipAgainst(std::string_view rival) {
    const std::map<std::string_view, Message> tips{
        {"mule", msg("The mule has a favourite move. Count the rival's moves, and play what beats "
                     "the commonest.")},
        {"hamster", msg("The hamster repeats a short cycle. Count what the rival plays after each "
                        "pair of its own moves, and play what beats the likeliest.")},
        {"parrot", msg("The parrot follows your moves. Count what the rival plays one throw after "
                       "each of yours, and two throws after. Trust the count that is clearer.")},
        {"hound", msg("The hound reacts to the last result. Count what the rival plays after each "
                      "of the nine pairs of your move and its own.")},
        {"owl", msg("The owl counts your recent moves. Count them yourself to see what it will "
                    "play, and play what beats that.")},
        {"fox", msg("The fox changes its thinking whenever it loses. Make several predictions, and "
                    "follow the one that has lately been right most often.")},
        {"chameleon", msg("The chameleon changes its plan after a few losses. Let old throws count "
                          "for less than new ones.")}};
    return tips.contains(rival)
               ? tips.at(rival)
               : msg("Count what the rival plays after each thing that can happen, such as after "
                     "you play rock. Then play what beats the likeliest.");
}

/// A slip in how a bot turns what it has counted into a move. Such a bot fails even against the
/// mule, whose habit any kind of counting finds.
std::optional<Message> slipBehind(const Field& field, const Performance& performance,
                                  const std::vector<Estimate>& against) {
    const auto mule = std::ranges::find_if(
        field.rivals, [](const Rival& rival) { return rival.builtIn && rival.name == "mule"; });
    const double share =
        mule == field.rivals.end()
            ? 1
            : against[static_cast<std::size_t>(mule - field.rivals.begin())].mean / field.throws;
    const auto [rock, paper, scissors] = performance.moves;
    const auto thrown = static_cast<double>(rock + paper + scissors);
    if (share > 0.3) {
        return {};
    }
    if (static_cast<double>(std::max({rock, paper, scissors})) > 0.95 * thrown) {
        return msg(
            "Your bot plays the same move on nearly every throw. Are its counts kept from one "
            "throw to the next? Are they of the rival's moves, and not of your own moves?");
    }
    if (share < -0.3) {
        return msg("Your bot does far worse than chance, so it plays what loses to the move that "
                   "it expects. Is what beats what the wrong way round?");
    }
    return static_cast<double>(performance.ties) > 0.5 * thrown
               ? msg("Your bot mostly ties, so it plays the very move that it expects. Play what "
                     "beats that move.")
               : msg("Your bot has not found even the mule's favourite. Are you counting your own "
                     "moves in place of the rival's?");
}

/// Whether a code could be the secret, after some guesses at the real one.
bool fitsSoFar(const FermiRules& rules, const Code& code, const Code& secret,
               std::span<const Code> guesses) {
    return std::ranges::all_of(guesses, [&](const Code& guess) {
        return rules.answer(code, guess) == rules.answer(secret, guess);
    });
}

} // namespace

Message nextStepAfter(const Field& field, const Performance& performance) {
    std::vector<Estimate> against(performance.scores.size());
    std::ranges::transform(performance.scores, against.begin(), estimateOf);
    if (const auto slip = slipBehind(field, performance, against)) {
        return *slip;
    }
    // Of the first three rivals that are still unread, take the one that costs most. On the ladder,
    // that keeps a beginner away from the top.
    // Whoever has read a rival's habit wins more than this share of the throws, net.
    constexpr double shareOnceRead = 0.6;
    std::vector<std::size_t> unread;
    bool outwitted = false;
    for (std::size_t index = 0; index < against.size(); ++index) {
        const Rival& rival = field.rivals[index];
        const bool readable = !rival.builtIn || (rival.name != "champion" &&
                                                 rival.name != "watcher" && rival.name != "random");
        if (readable && against[index].mean < shareOnceRead * field.throws && unread.size() < 3) {
            unread.push_back(index);
        }
        outwitted = outwitted || against[index].mean < -against[index].margin();
    }
    if (!unread.empty()) {
        const Rival& rival = field.rivals[std::ranges::min(
            unread, {}, [&](std::size_t index) { return against[index].mean; })];
        return tipAgainst(rival.builtIn ? rival.name : "");
    }
    return outwitted ? msg("A rival is learning your habits. When none of your predictions is "
                           "doing well, play at random.")
                     : msg("Your bot has read every rival that can be read. To gain more, have "
                           "it make up its mind earlier in each game.");
}

Message nextStepAfter(const FermiRules& rules, const Searches& searches) {
    const std::vector<Code> secrets = rules.secrets();
    bool onlyPossible = true;
    std::size_t total = 0;
    for (std::size_t index = 0; index < secrets.size(); ++index) {
        const std::span<const Code> guesses = searches.guesses[index];
        if (guesses.size() == mostGuesses && guesses.back() != secrets[index]) {
            return adviceOnMiss(rules, secrets[index], searches.guesses[index]);
        }
        total += guesses.size();
        for (std::size_t turn = 0; turn < guesses.size() && onlyPossible; ++turn) {
            onlyPossible = fitsSoFar(rules, guesses[turn], secrets[index], guesses.first(turn));
        }
    }
    if (onlyPossible) {
        return msg(
            "Your bot guesses only codes that could be the secret. Also try codes that cannot be "
            "the secret, and take the one that can get the most different answers.");
    }
    return total > 6 * secrets.size()
               ? msg("Keep a list of the secrets that fit every clue so far, and make only guesses "
                     "that can shorten it.")
               : msg("For each possible guess, count the different answers that it could get from "
                     "the secrets that are left, and guess the one with the most. Store the guess "
                     "for each position, so that your bot stays fast.");
}

Message adviceOnMiss(const FermiRules& rules, const Code& secret,
                     const std::vector<Code>& guesses) {
    const Arguments named{{"secret", toString(secret)}, {"guess", toString(guesses.back())}};
    if (std::ranges::count(guesses, guesses.back()) < 3) {
        return msg("Keep a list of the secrets that fit every clue so far, and make only guesses "
                   "that can shorten it.");
    }
    return std::ranges::count_if(
               rules.secrets(),
               [&](const Code& code) { return fitsSoFar(rules, code, secret, guesses); }) == 1
               ? msg("At the secret {secret}, it made the same guess, {guess}, again and again. "
                     "When only one secret is left, guess it.",
                     named)
               : msg("At the secret {secret}, it made the same guess, {guess}, again and again. "
                     "Choose each guess by the secrets that are left now, and keep the best one "
                     "that you find.",
                     named);
}

} // namespace parlor::classroom
