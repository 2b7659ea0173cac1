/// @file
/// If each secret simply came once, a bot could cross off those that it had seen, and the last
/// would take it one guess. Two things prevent that.
///
/// A bot that always makes the same guess in the same position cannot be doing so: its games form
/// one strategy, and its total is that strategy's. Such a bot plays each secret once.
///
/// As soon as a bot guesses differently in a position that it has met before, whether by chance or
/// from memory, the test begins again. Now the secrets are drawn independently, repeats and all,
/// and only the last game at each secret counts. Neither the next secret nor whether it counts then
/// depends on those before it. That takes about seven times as many games.
#include <parlor/classroom/secrets.hpp>

#include <parlor/classroom/protocol.hpp>

#include <map>
#include <numeric>

namespace parlor::classroom {
namespace {

/// The numbers below a count, in an order that a seed gives on every platform.
std::vector<std::size_t> shuffled(std::size_t count, Random random) {
    std::vector<std::size_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    for (; count > 1; --count) {
        std::swap(order[count - 1],
                  order[static_cast<std::size_t>(random.below(static_cast<int>(count)))]);
    }
    return order;
}

/// Draws numbers below a count until each has come up, and gives them from the last to the first.
/// In the order drawn, the last game would be known to be at the one secret that had not yet come.
std::vector<std::size_t> withRepeats(std::size_t count, Random random) {
    std::vector<std::size_t> draws;
    std::vector<bool> seen(count);
    for (std::size_t missing = count; missing > 0;) {
        const std::size_t drawn = draws.emplace_back(random.below(static_cast<int>(count)));
        missing -= seen[drawn] ? 0U : 1U;
        seen[drawn] = true;
    }
    return {draws.rbegin(), draws.rend()};
}

/// The guess that a bot first made in each position, which is known by the answers that led to it.
class Habits {
public:
    /// Learns a game, and says whether all its guesses were the usual ones.
    bool keptIn(const std::vector<Code>& guesses, const Code& secret, const FermiRules& rules) {
        std::string position;
        for (const Code& guess : guesses) {
            if (usual_.try_emplace(position, guess).first->second != guess) {
                return false;
            }
            position += lettersOf(rules.answer(secret, guess));
        }
        return true;
    }

private:
    std::map<std::string, Code> usual_;
};

/// A game as its line of the log.
std::string logLineOf(const FermiRules& rules, const Code& secret, const Search& search) {
    std::string line = toString(secret) + ':';
    for (const Code& guess : search.guesses) {
        line.append(" ")
            .append(toString(guess))
            .append(" ")
            .append(lettersOf(rules.answer(secret, guess)));
    }
    return line + (search.breach ? " # forfeit: " + describe(*search.breach).english() : "") + '\n';
}

/// Plays the secrets in an order, and keeps the last game at each. If it is given habits to watch,
/// it stops with nothing when they are broken.
std::optional<Searches> playInOrder(const FermiRules& rules, const std::vector<std::size_t>& order,
                                    Sitting& sitting, std::optional<Habits> habits) {
    const std::vector<Code> secrets = rules.secrets();
    std::vector<std::size_t> lastGame(secrets.size());
    for (std::size_t game = 0; game < order.size(); ++game) {
        lastGame[order[game]] = game;
    }
    Searches searches{std::vector<std::vector<Code>>(secrets.size()), {}, !habits};
    Conduct conduct;
    std::string log;
    for (std::size_t game = 0; game < order.size(); ++game) {
        const Code& secret = secrets[order[game]];
        const bool played = !conduct.withdrawal;
        const Search search =
            played ? playSecret(*sitting.seat, rules, secret) : Search{{}, conduct.withdrawal};
        conduct.afterGame(search.breach);
        if (habits && !habits->keptIn(search.guesses, secret, rules)) {
            return {};
        }
        const bool counts = lastGame[order[game]] == game;
        // The reason for a withdrawal must be told, even if that game does not count.
        if (search.breach && (counts || (played && conduct.withdrawal))) {
            note(searches.forfeits, *search.breach,
                 {toString(secret), static_cast<int>(game) + 1,
                  static_cast<int>(search.guesses.size()) + 1});
        }
        if (counts) {
            searches.guesses[order[game]] = search.guesses;
            log += logLineOf(rules, secret, search);
        }
    }
    sitting.games.write(log);
    return searches;
}

} // namespace

Search playSecret(Seat& seat, const FermiRules& rules, const Code& secret) {
    Search search;
    try {
        seat.begin(startLine(rules));
        while (true) {
            Code guess;
            seat.receive([&](const std::string& line) { guess = requireGuess(rules, line); });
            search.guesses.push_back(guess);
            if (guess == secret || search.guesses.size() == mostGuesses) {
                return search;
            }
            seat.send(lettersOf(rules.answer(secret, guess)));
        }
    } catch (const Breach& breach) {
        search.breach = breach;
    }
    return search;
}

Searches playSecrets(const FermiRules& rules, std::uint64_t seed, Sitting& sitting) {
    const auto count = static_cast<std::size_t>(rules.secretCount());
    const auto once = playInOrder(rules, shuffled(count, Random(seed)), sitting, Habits());
    return once ? *once
                : *playInOrder(rules, withRepeats(count, Random(Random(seed).next())), sitting, {});
}

} // namespace parlor::classroom
