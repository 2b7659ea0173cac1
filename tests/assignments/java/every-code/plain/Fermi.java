// A Fermi bot: it guesses the code that could get the most different answers.
import java.util.*;

public class Fermi {
    static final List<String> SECRETS = new ArrayList<>();
    static final Map<String, String> planned = new HashMap<>();

    /** What the referee would say to a guess, such as FPN. */
    static String answer(String secret, String guess) {
        char[] clues = new char[3];
        for (int place = 0; place < 3; place++) {
            int found = secret.indexOf(guess.charAt(place));
            clues[place] = found == place ? 'F' : found >= 0 ? 'P' : 'N';
        }
        return new String(clues);
    }

    /** Gives the next guess, from the secrets that still fit. */
    static String think(List<String> possible) {
        String best = possible.get(0);
        if (possible.size() <= 2) return best;
        int most = 0;
        for (String code : SECRETS) {
            Set<String> different = new HashSet<>();
            for (String secret : possible) different.add(answer(secret, code));
            int worth = different.size() * 2;
            if (possible.contains(code)) worth++;
            if (worth > most) {
                most = worth;
                best = code;
            }
        }
        return best;
    }

    /** Gives the next guess, from the guesses at this secret and their answers. */
    static String choose(List<String> guesses, List<String> answers) {
        String position = String.join(" ", guesses) + String.join(" ", answers);
        if (!planned.containsKey(position)) { // Thinking about each only once keeps the bot fast.
            List<String> possible = new ArrayList<>(SECRETS);
            for (int turn = 0; turn < guesses.size(); turn++) {
                String guess = guesses.get(turn), heard = answers.get(turn);
                possible.removeIf(secret -> !answer(secret, guess).equals(heard));
            }
            planned.put(position, think(possible));
        }
        return planned.get(position);
    }

    /** Answers each line from the referee. */
    public static void main(String[] args) {
        for (int number = 123; number <= 987; number++) {
            String code = "" + number;
            if (!code.contains("0") && code.chars().distinct().count() == 3) SECRETS.add(code);
        }
        List<String> guesses = new ArrayList<>(), answers = new ArrayList<>();
        for (Scanner in = new Scanner(System.in); in.hasNextLine();) {
            String line = in.nextLine();
            if (line.startsWith("start")) { // "start fermi 3 9": a new secret.
                guesses.clear();
                answers.clear();
            } else { // The answer to our last guess.
                answers.add(line);
            }
            String guess = choose(guesses, answers);
            guesses.add(guess);
            System.out.println(guess); // This flushes too.
        }
    }
}
