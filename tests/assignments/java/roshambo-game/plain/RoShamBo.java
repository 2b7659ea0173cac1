import java.util.Random;

/** Judges matches and keeps the score. It never prints or reads. */
public class RoShamBo {
    public enum Move { ROCK, PAPER, SCISSORS }

    public enum Outcome { USER_WIN, COMPUTER_WIN, TIE }

    private Random random = new Random();
    private int userWins, computerWins, ties;

    public Move generateComputerPlay() {
        int number = random.nextInt(3);
        if (number == 0) return Move.ROCK;
        if (number == 1) return Move.PAPER;
        return Move.SCISSORS;
    }

    public Outcome findWinner(Move userMove, Move computerMove) {
        if (userMove == computerMove) {
            ties++;
            return Outcome.TIE;
        }
        if (userMove == Move.ROCK && computerMove == Move.SCISSORS
                || userMove == Move.PAPER && computerMove == Move.ROCK
                || userMove == Move.SCISSORS && computerMove == Move.PAPER) {
            userWins++;
            return Outcome.USER_WIN;
        }
        computerWins++;
        return Outcome.COMPUTER_WIN;
    }

    private void check(int count) {
        if (count < 0) throw new IllegalArgumentException("A tally cannot be negative.");
    }

    public int getUserWins() {
        return userWins;
    }

    public void setUserWins(int count) {
        check(count);
        userWins = count;
    }

    public int getComputerWins() {
        return computerWins;
    }

    public void setComputerWins(int count) {
        check(count);
        computerWins = count;
    }

    public int getTies() {
        return ties;
    }

    public void setTies(int count) {
        check(count);
        ties = count;
    }
}
