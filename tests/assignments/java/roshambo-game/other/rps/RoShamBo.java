package rps;

import static rps.rules.Outcome.*;

import java.util.*;
import rps.rules.*;

public final class RoShamBo {
    private final Map<Outcome, Long> tallies = new EnumMap<>(Outcome.class);
    private double bet, balance;

    public Move generateComputerPlay() {
        return Move.values()[(int) (Math.random() * 3)];
    }

    public Outcome findWinner(Move user, Move computer) {
        Outcome outcome = user == computer ? TIE : user.beats(computer) ? USER_WIN : COMPUTER_WIN;
        tallies.merge(outcome, 1L, Long::sum);
        balance += switch (outcome) {
            case USER_WIN -> bet;
            case COMPUTER_WIN -> -bet;
            case TIE -> 0;
        };
        return outcome;
    }

    private void set(Outcome outcome, long count) {
        if (count < 0) throw new IllegalStateException("negative tally");
        tallies.put(outcome, count);
    }

    public long getUserWins() { return tallies.getOrDefault(USER_WIN, 0L); }
    public long getComputerWins() { return tallies.getOrDefault(COMPUTER_WIN, 0L); }
    public long getTies() { return tallies.getOrDefault(TIE, 0L); }
    public void setUserWins(long count) { set(USER_WIN, count); }
    public void setComputerWins(long count) { set(COMPUTER_WIN, count); }
    public void setTies(long count) { set(TIE, count); }
    public double getBetAmount() { return bet; }
    public double getBalance() { return balance; }
    public void setBetAmount(double dollars) { bet = dollars; }
    public void setBalance(double dollars) { balance = dollars; }
}
