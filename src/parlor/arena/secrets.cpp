/// @file
/// The referee's end of Fermi's protocol.
#include <parlor/arena/secrets.hpp>

#include <parlor/fermi/notation.hpp>

#include <numeric>

namespace parlor::arena {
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

/// Plays one secret, adding to the guesses as they come, and gives the breach that ended it, if
/// any.
std::optional<Breach> playSecret(Program& bot, const FermiRules& rules, const Code& secret,
                                 std::vector<Code>& guesses) {
    try {
        bot.begin("start " + std::string(fermi::nameOf(rules.set())) + ' ' +
                  std::to_string(rules.length()) + ' ' + std::to_string(rules.symbols()));
        while (true) {
            Code guess;
            bot.receive([&](const std::string& line) { guess = requireGuess(rules, line); });
            guesses.push_back(guess);
            if (guess == secret || guesses.size() == mostGuesses) {
                return {};
            }
            bot.send(lettersOf(rules.answer(secret, guess)));
        }
    } catch (const Breach& breach) {
        return breach;
    }
}

} // namespace

std::string lettersOf(const Answer& answer) {
    std::string letters;
    for (const Clue clue : answer) {
        letters += std::string_view("FPN").at(static_cast<std::size_t>(clue));
    }
    return letters;
}

Code requireGuess(const FermiRules& rules, const std::string& line) {
    try {
        Code guess = readCode(line);
        rules.checkGuess(guess);
        return guess;
    } catch (const InvalidArgumentException&) {
        throw Breach{Fault::NotAGuess, line};
    }
}

Performance playSecrets(const FermiRules& rules, const Marking& marking, Sitting& sitting) {
    Program bot(sitting.bot.command, marking.terms, sitting.errorSink());
    const std::vector<Code> secrets = rules.secrets();
    Performance performance;
    performance.guesses.resize(secrets.size());
    int game = 0;
    for (const std::size_t index : shuffled(secrets.size(), Random(marking.seed))) {
        const Code& secret = secrets[index];
        std::vector<Code>& guesses = performance.guesses[index];
        const auto breach = sitting.conduct.withdrawal ? sitting.conduct.withdrawal
                                                       : playSecret(bot, rules, secret, guesses);
        sitting.conduct.afterGame(breach);
        ++game;
        std::string line = toString(secret) + ':';
        for (const Code& guess : guesses) {
            line.append(" ")
                .append(toString(guess))
                .append(" ")
                .append(lettersOf(rules.answer(secret, guess)));
        }
        if (breach) {
            note(performance.forfeits, *breach,
                 {toString(secret), game, static_cast<int>(guesses.size()) + 1});
            line.append(" # forfeit: ").append(describe(*breach).english());
        }
        sitting.games.write(line + '\n');
    }
    return performance;
}

} // namespace parlor::arena
