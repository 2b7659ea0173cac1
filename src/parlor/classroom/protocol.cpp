#include <parlor/classroom/protocol.hpp>

#include <parlor/classroom/breach.hpp>
#include <parlor/core/reader.hpp>
#include <parlor/core/text.hpp>
#include <parlor/fermi/notation.hpp>

namespace parlor::classroom {

constexpr std::string_view moveLetters = "RPSrps";

char letterOf(Move move) { return moveLetters.at(static_cast<std::size_t>(move)); }

std::string startLine(int throws, std::uint64_t seed) {
    return "start " + std::to_string(throws) + ' ' + std::to_string(seed);
}

std::string pairLine(Move own, Move other) { return {letterOf(own), letterOf(other)}; }

std::optional<Move> readLetter(std::string_view line) {
    const std::string_view text = trim(line);
    const std::size_t index = text.size() == 1 ? moveLetters.find(text) : std::string_view::npos;
    return index == std::string_view::npos ? std::nullopt : std::optional(allMoves.at(index % 3));
}

std::string startLine(const FermiRules& rules) {
    return "start " + std::string(fermi::nameOf(rules.set())) + ' ' +
           std::to_string(rules.length()) + ' ' + std::to_string(rules.symbols());
}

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

std::uint32_t programSeed(std::uint64_t seed) {
    Random random(~seed);
    return static_cast<std::uint32_t>(random.next() >> 33);
}

Move BotServer::answer(std::string_view line) {
    const std::string plain = plainForm(line);
    std::vector<std::string_view> words = split(plain, ' ');
    std::erase(words, "");
    if (words.size() == 3 && isWord(words[0], "start")) {
        if (readInteger(words[1]) < 0) {
            throw InvalidArgumentException(msg("The number of throws cannot be negative."));
        }
        random_ = Random(readSeed(words[2]));
        opponent_ = kind_->make(random_);
        return opponent_->choose(random_);
    }
    const auto own = readLetter(plain.substr(0, 1));
    const auto other = plain.size() == 2 ? readLetter(plain.substr(1)) : std::nullopt;
    if (!own || !other) {
        throw InvalidArgumentException(msg("Expected start THROWS SEED, or a pair such as RP."));
    }
    if (!opponent_) {
        throw InvalidArgumentException(msg("A game must begin with start THROWS SEED."));
    }
    opponent_->observe({.user = *other, .computer = *own});
    return opponent_->choose(random_);
}

} // namespace parlor::classroom
