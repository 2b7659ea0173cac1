// The game of RoShamBo. The handout says what each method must do.
// Check it:  parlor class check roshambo-game RoShamBo.java

/** Judges matches and keeps the score. It never prints or reads. */
public class RoShamBo {
    /** What either side can play. */
    public enum Move { ROCK, PAPER, SCISSORS }

    /** How a match can end. */
    public enum Outcome { USER_WIN, COMPUTER_WIN, TIE }

    /** Gives a random move. */
    public Move generateComputerPlay() {
        throw new UnsupportedOperationException();
    }

    /** Adds one to the right tally, and gives the outcome. */
    public Outcome findWinner(Move userMove, Move computerMove) {
        throw new UnsupportedOperationException();
    }

    /** Says how many matches the user has won. */
    public int getUserWins() {
        throw new UnsupportedOperationException();
    }

    /** Sets that tally, or throws an exception if the count is negative. */
    public void setUserWins(int count) {
        throw new UnsupportedOperationException();
    }

    /** Says how many matches the computer has won. */
    public int getComputerWins() {
        throw new UnsupportedOperationException();
    }

    /** Sets that tally, or throws an exception if the count is negative. */
    public void setComputerWins(int count) {
        throw new UnsupportedOperationException();
    }

    /** Says how many matches were tied. */
    public int getTies() {
        throw new UnsupportedOperationException();
    }

    /** Sets that tally, or throws an exception if the count is negative. */
    public void setTies(int count) {
        throw new UnsupportedOperationException();
    }

    /** Try your class here. The marker does not run this part. */
    public static void main(String[] args) {
        System.out.println(new RoShamBo().findWinner(Move.ROCK, Move.PAPER));
    }
}
