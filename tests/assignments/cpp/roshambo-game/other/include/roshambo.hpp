/// @file
/// The game of RoShamBo with betting, unscoped enums, and a folder for its header.
#ifndef ROSHAMBO_HPP
#define ROSHAMBO_HPP

enum Move : char { Rock = 'R', Paper = 'P', Scissors = 'S' };
enum Outcome { Tie, UserWin, ComputerWin };

class RoShamBo {
public:
    static Move generateComputerPlay();
    Outcome findWinner(const Move& user, const Move& computer);
    unsigned long userWins() const { return tallies_[UserWin]; }
    unsigned long computerWins() const { return tallies_[ComputerWin]; }
    unsigned long ties() const { return tallies_[Tie]; }
    RoShamBo& setUserWins(long count) { return set(UserWin, count); }
    RoShamBo& setComputerWins(long count) { return set(ComputerWin, count); }
    RoShamBo& setTies(long count) { return set(Tie, count); }
    double betAmount() const { return bet_; }
    long double balance() const { return balance_; }
    void setBetAmount(double dollars) { bet_ = dollars; }
    void setBalance(double dollars) { balance_ = dollars; }

private:
    RoShamBo& set(Outcome outcome, long count);

    unsigned long tallies_[3]{};
    double bet_{};
    long double balance_{};
};

#endif
