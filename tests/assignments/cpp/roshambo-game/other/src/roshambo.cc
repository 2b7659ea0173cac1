/// @file
/// The members of RoShamBo.
#include "../include/roshambo.hpp"

#include <random>

Move RoShamBo::generateComputerPlay() {
    static std::default_random_engine engine(std::random_device{}());
    return Move("RPS"[std::uniform_int_distribution(0, 2)(engine)]);
}

Outcome RoShamBo::findWinner(const Move& user, const Move& computer) {
    const Move beaten = user == Rock ? Scissors : user == Paper ? Rock : Paper;
    const Outcome outcome = computer == user ? Tie : computer == beaten ? UserWin : ComputerWin;
    ++tallies_[outcome];
    balance_ += bet_ * ((outcome == UserWin) - (outcome == ComputerWin));
    return outcome;
}

RoShamBo& RoShamBo::set(Outcome outcome, long count) {
    if (count < 0) {
        throw count;
    }
    tallies_[outcome] = count;
    return *this;
}
