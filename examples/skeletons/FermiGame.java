// The game of Fermi. The handout says what each method must do.
// Check it:  parlor class check fermi-game FermiGame.java

/** Hides a secret of three digits, and answers guesses at it. */
public class FermiGame {
    /** Uses the words Fermi, Pico and Nano. */
    public FermiGame() {
        this("Fermi", "Pico", "Nano");
    }

    /** Checks and stores the three words, and starts a game. */
    public FermiGame(String fermi, String pico, String nano) {
    }

    /** Throws an exception if two words are the same, ignoring capitals. */
    public void validateParameters(String fermi, String pico, String nano) {
        throw new UnsupportedOperationException();
    }

    /** Draws a new secret, and clears the win. */
    public void newGame() {
        throw new UnsupportedOperationException();
    }

    /** Gives a word for each of the three digits, and notes a win. */
    public String[] guess(int first, int second, int third) {
        throw new UnsupportedOperationException();
    }

    /** Says whether this game has been won. */
    public boolean isWinner() {
        throw new UnsupportedOperationException();
    }

    /** Try your class here. The marker does not run this part. */
    public static void main(String[] args) {
        System.out.println(String.join(" ", new FermiGame().guess(1, 2, 3)));
    }
}
