package school.fermi;

import java.util.*;

class FermiGame {
    private final List<Integer> digits = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 7, 8, 9));
    private final List<String> words;
    private final String[] answer = new String[3];
    private boolean winner;

    FermiGame() throws FermiException {
        this(null, null, null);
    }

    FermiGame(String fermi, String pico, String nano) throws FermiException {
        validateParameters(fermi, pico, nano);
        words = filled(fermi, pico, nano);
        newGame();
    }

    private static List<String> filled(String fermi, String pico, String nano) {
        return List.of(Clue.FERMI.or(fermi), Clue.PICO.or(pico), Clue.NANO.or(nano));
    }

    static void validateParameters(String fermi, String pico, String nano) throws FermiException {
        if (filled(fermi, pico, nano).stream().map(String::toUpperCase).distinct().count() < 3) {
            throw new FermiException("two words clash");
        }
    }

    void newGame() {
        Collections.shuffle(digits);
        winner = false;
    }

    String[] guess(int first, int second, int third) throws FermiException {
        List<Integer> guess = List.of(first, second, third), secret = digits.subList(0, 3);
        if (!digits.containsAll(guess)) throw new FermiException("not a digit");
        for (int place = 0; place < 3; place++) {
            int found = secret.indexOf(guess.get(place));
            Clue clue = found == place ? Clue.FERMI : found < 0 ? Clue.NANO : Clue.PICO;
            answer[place] = words.get(clue.ordinal());
        }
        winner |= guess.equals(secret);
        return answer;
    }

    Boolean isWinner() {
        return winner;
    }
}
