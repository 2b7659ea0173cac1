#include <parlor/fermi/fermi_game.hpp>

namespace parlor {

FermiGame::FermiGame() : FermiGame("Fermi", "Pico", "Nano") {}

FermiGame::FermiGame(const Word& fermi, const Word& pico, const Word& nano, Random random)
    : words_(validateParameters(fermi, pico, nano)), random_(random) {
    newGame();
}

FermiGame::FermiGame(Random random) : FermiGame({}, {}, {}, random) {}

FermiGame::FermiGame(const std::array<int, 3>& secret) : FermiGame() { newGame(secret); }

FermiGame::FermiGame(const FermiRules& rules, const Code& secret)
    : rules_(rules), random_(Random::fromSystem()), secret_(secret) {
    rules.checkSecret(secret);
}

ClueWords FermiGame::validateParameters(const Word& fermi, const Word& pico, const Word& nano) {
    return {fermi, pico, nano};
}

void FermiGame::newGame() {
    secret_ = rules_.drawSecret(random_);
    winner_ = false;
}

void FermiGame::newGame(const std::array<int, 3>& secret) {
    const Code code(secret.begin(), secret.end());
    rules_.checkSecret(code);
    secret_ = code;
    winner_ = false;
}

std::array<std::string, 3> FermiGame::guess(int first, int second, int third) {
    const Answer answer = judge({first, second, third});
    return {words_[answer[0]], words_[answer[1]], words_[answer[2]]};
}

Answer FermiGame::judge(const Code& code) {
    rules_.checkGuess(code);
    Answer answer = rules_.answer(secret_, code);
    winner_ = winner_ || isWin(answer);
    return answer;
}

} // namespace parlor
