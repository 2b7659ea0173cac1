package solver;

import java.util.*;
import java.util.stream.*;

/** A position in a tree of guesses, which grows as it is played. */
record Node(int guess, int[] left, Map<String, Node> children) {
    static final int[] CODES = IntStream.range(111, 1000)
            .filter(code -> code % 10 > 0 && code / 10 % 10 > 0).toArray();

    static int clue(int secret, int digit, int wanted) {
        if (digit == wanted) return 0;
        return digit == secret / 100 || digit == secret / 10 % 10 || digit == secret % 10 ? 1 : 2;
    }

    static int reply(int secret, int code) {
        return 9 * clue(secret, code / 100, secret / 100)
                + 3 * clue(secret, code / 10 % 10, secret / 10 % 10) + clue(secret, code % 10, secret % 10);
    }

    static Node of(int[] left) {
        int best = 0, most = 0;
        for (int code : CODES) {
            int replies = 0;
            for (int secret : left) replies |= 1 << reply(secret, code);
            int worth = 2 * Integer.bitCount(replies) + (replies & 1);
            if (worth > most) {
                most = worth;
                best = code;
            }
        }
        return new Node(best, left, new TreeMap<>());
    }

    Node after(String answer) {
        int heard = answer.chars().reduce(0, (sum, letter) -> sum * 3 + "FPN".indexOf(letter));
        return children.computeIfAbsent(answer,
                key -> of(Arrays.stream(left).filter(secret -> reply(secret, guess) == heard).toArray()));
    }
}
