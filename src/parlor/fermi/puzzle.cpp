#include <parlor/fermi/puzzle.hpp>

#include <parlor/core/reader.hpp>

#include <algorithm>

namespace parlor::fermi {

Puzzle::Puzzle(const FermiRules& rules, const Code& secret, std::optional<int> maxGuesses)
    : game_(rules, secret), maxGuesses_(maxGuesses) {}

Turn Puzzle::guess(const Code& code) {
    requirePlaying();
    turns_.push_back({code, game_.judge(code)});
    if (game_.isWinner()) {
        status_ = Status::Won;
    } else if (std::ssize(turns_) == maxGuesses_) {
        status_ = Status::Lost;
    }
    return turns_.back();
}

void Puzzle::undo() {
    requirePlaying();
    if (turns_.empty()) {
        throw InvalidArgumentException(msg("There is no guess to undo."));
    }
    turns_.pop_back();
}

void Puzzle::giveUp() {
    requirePlaying();
    status_ = Status::GaveUp;
}

std::optional<int> Puzzle::turnOf(const Code& guess) const {
    const auto found = std::ranges::find(turns_, guess, &Turn::guess);
    return found == turns_.end() ? std::nullopt
                                 : std::optional(static_cast<int>(found - turns_.begin()) + 1);
}

void Puzzle::requirePlaying() const {
    if (over()) {
        throw InvalidArgumentException(msg("This game is over."));
    }
}

std::optional<Clue> knownClue(const FermiRules& rules, const std::vector<Turn>& turns, int digit) {
    std::optional<Clue> best;
    for (const auto& [guess, answer] : turns) {
        // Clues that are only counted point to a digit only when they are all alike.
        if (!rules.positional() && answer.front() != answer.back()) {
            continue;
        }
        for (std::size_t place = 0; place < guess.size(); ++place) {
            if (guess[place] == digit) {
                best = std::min(best.value_or(Clue::Nano), answer[place]);
            }
        }
    }
    return best;
}

int readMaxGuesses(std::string_view text) {
    return requireWithin(
        readInteger(text), 1, 1000,
        msg("The limit on guesses must be from {lowest} to {highest}, not {value}."));
}

} // namespace parlor::fermi
