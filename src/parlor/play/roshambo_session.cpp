#include <parlor/play/roshambo_session.hpp>

#include <parlor/core/reader.hpp>

namespace parlor {

RoShamBoSession::RoShamBoSession(const RoShamBoSettings& settings)
    : settings_(settings), game_(settings.random()) {
    newGame(settings);
}

void RoShamBoSession::newGame(const RoShamBoSettings& settings) {
    game_.setBetAmount(settings.bet.value_or(Money()));
    game_.setBalance({});
    game_.setUserWins(0);
    game_.setComputerWins(0);
    game_.setTies(0);
    settings_ = settings;
    recent_.clear();
}

Match RoShamBoSession::play(Move move) {
    if (winner()) {
        throw InvalidArgumentException("This game is over.");
    }
    const Match match{move, game_.generateComputerPlay()};
    game_.findWinner(match.user, match.computer);
    recent_.push_back(match);
    if (recent_.size() > recentMatches) {
        recent_.pop_front();
    }
    return match;
}

std::optional<Outcome> RoShamBoSession::winner() const {
    if (game_.userWins() == settings_.firstTo) {
        return Outcome::UserWin;
    }
    if (game_.computerWins() == settings_.firstTo) {
        return Outcome::ComputerWin;
    }
    return std::nullopt;
}

int readFirstTo(std::string_view text) {
    return requireRange("The finish line", readInteger(text), 1, 1'000'000);
}

} // namespace parlor
