import java.util.Random;

/** Hides a secret of three digits, and answers guesses at it. */
public class FermiGame {
    private Random random = new Random();
    private String fermiWord, picoWord, nanoWord;
    private int a, b, c;
    private boolean won;

    public FermiGame() {
        this("Fermi", "Pico", "Nano");
    }

    public FermiGame(String fermi, String pico, String nano) {
        validateParameters(fermi, pico, nano);
        fermiWord = orDefault(fermi, "Fermi");
        picoWord = orDefault(pico, "Pico");
        nanoWord = orDefault(nano, "Nano");
        newGame();
    }

    private String orDefault(String word, String usual) {
        if (word == null || word.isEmpty()) return usual;
        return word;
    }

    public void validateParameters(String fermi, String pico, String nano) {
        String f = orDefault(fermi, "Fermi");
        String p = orDefault(pico, "Pico");
        String n = orDefault(nano, "Nano");
        if (f.equalsIgnoreCase(p) || f.equalsIgnoreCase(n) || p.equalsIgnoreCase(n)) {
            throw new IllegalArgumentException("The words must differ.");
        }
    }

    public void newGame() {
        do {
            a = random.nextInt(9) + 1;
            b = random.nextInt(9) + 1;
            c = random.nextInt(9) + 1;
        } while (a == b || a == c || b == c);
        won = false;
    }

    private String clue(int digit, int wanted) {
        if (digit < 1 || digit > 9) throw new IllegalArgumentException("Use 1 to 9.");
        if (digit == wanted) return fermiWord;
        if (digit == a || digit == b || digit == c) return picoWord;
        return nanoWord;
    }

    public String[] guess(int first, int second, int third) {
        String[] words = {clue(first, a), clue(second, b), clue(third, c)};
        if (first == a && second == b && third == c) won = true;
        return words;
    }

    public boolean isWinner() {
        return won;
    }
}
