/// @file
/// A test harness for FermiGame, which uses nothing but that public class.
///
/// Outline:
/// 1. Play games to a win with the default words, the caller's words, and some words missing.
/// 2. Provoke each refusal, and show its message.
/// 3. Exit with status 0 only if all went as the class promises.
#include <parlor/fermi/fermi_game.hpp>

#include <functional>
#include <iostream>

namespace {

/// Finds the secret of an unwon game by guessing 111, 222 and so on, and watching for `fermi`, the
/// word for a digit in its place. Says whether the game was won, and only by the last guess.
bool playToWin(parlor::FermiGame& game, const std::string& fermi) {
    const auto guess = [&game](int first, int second, int third) {
        auto words = game.guess(first, second, third);
        std::cout << "  " << first << second << third << "  " << words[0] << ' ' << words[1] << ' '
                  << words[2] << '\n';
        return words;
    };
    std::array<int, 3> secret{};
    for (int digit = 1; digit <= 9; ++digit) {
        const auto words = guess(digit, digit, digit);
        for (std::size_t place = 0; place < secret.size(); ++place) {
            if (words.at(place) == fermi) {
                secret.at(place) = digit;
            }
        }
    }
    const bool wonEarly = game.isWinner();
    guess(secret[0], secret[1], secret[2]);
    return !wonEarly && game.isWinner();
}

/// Whether an attempt throws InvalidArgumentException, whose message is then shown.
bool isRefused(const std::function<void()>& attempt) {
    try {
        attempt();
    } catch (const parlor::InvalidArgumentException& refusal) {
        std::cout << "  " << refusal.what() << '\n';
        return true;
    }
    return false;
}

} // namespace

/// Exits with 0 if every check passed, and else with 1.
int main() {
    int failures = 0;
    const auto check = [&failures](const char* what, bool passed) {
        std::cout << (passed ? "ok: " : "FAILED: ") << what << "\n\n";
        failures += passed ? 0 : 1;
    };

    parlor::FermiGame standard;
    check("a game with the default words", playToWin(standard, "Fermi"));
    standard.newGame();
    check("a second game", playToWin(standard, "Fermi"));
    parlor::FermiGame custom("Hit", "Near", "Miss");
    check("a game with our own words", playToWin(custom, "Hit"));
    parlor::FermiGame partial(nullptr, "Near", "");
    check("a game with missing words", playToWin(partial, "Fermi"));

    check("equal words are refused",
          isRefused([] { parlor::FermiGame("Hit", "HIT", "Miss").newGame(); }));
    check("0 is refused", isRefused([&] { standard.guess(0, 1, 2); }));
    check("10 is refused", isRefused([&] { standard.guess(1, 2, 10); }));
    return failures == 0 ? 0 : 1;
}
