// A bot to start from, for standard Fermi: it guesses the first secret that fits every clue.
// Mark it:  parlor fermi grade Fermi.java
import java.util.*;

public class Fermi {
    /** What the referee would say to a guess, such as FPN. */
    static String answer(String secret, String guess) {
        String clues = "";
        for (int place = 0; place < 3; place++) {
            int found = secret.indexOf(guess.charAt(place));
            clues += found == place ? 'F' : found >= 0 ? 'P' : 'N';
        }
        return clues;
    }

    /** Answers each line from the referee. */
    public static void main(String[] args) {
        List<String> secrets = new ArrayList<>(), possible = new ArrayList<>();
        for (int number = 123; number <= 987; number++) {
            String code = "" + number;
            if (!code.contains("0") && code.chars().distinct().count() == 3) secrets.add(code);
        }
        String guess = "";
        for (Scanner in = new Scanner(System.in); in.hasNextLine();) {
            String line = in.nextLine(), last = guess;
            if (line.startsWith("start")) { // "start fermi 3 9": a new secret.
                possible = new ArrayList<>(secrets);
            } else { // The answer to our last guess.
                possible.removeIf(secret -> !answer(secret, last).equals(line));
            }
            guess = possible.get(0); // Change this.
            System.out.println(guess);
        }
    }
}
