// A RoShamBo bot to start from: it plays what beats its rival's favourite move.
// Check it:  parlor roshambo check RoShamBo.java
// Mark it:   parlor roshambo grade RoShamBo.java
import java.util.Random;
import java.util.Scanner;

public class RoShamBo {
    static final String MOVES = "RPS"; // Each beats the one before it.

    /** Gives R, P or S, from how often the rival has played each. Change this. */
    static char choose(int[] counts, Random random) {
        int favourite = random.nextInt(3);
        for (int move = 0; move < 3; move++) {
            if (counts[move] > counts[favourite]) favourite = move;
        }
        return MOVES.charAt((favourite + 1) % 3);
    }

    /** Answers each line from the referee. */
    public static void main(String[] args) {
        Random random = new Random();
        int[] counts = new int[3];
        for (Scanner in = new Scanner(System.in); in.hasNextLine();) {
            String line = in.nextLine();
            if (line.startsWith("start")) { // Such as "start 1000 42": the throws, and a seed.
                random.setSeed(Long.parseUnsignedLong(line.split(" ")[2]));
                counts = new int[3];
            } else { // Such as "RP": our last move, and then theirs.
                counts[MOVES.indexOf(line.charAt(1))]++;
            }
            System.out.println(choose(counts, random)); // This flushes too.
        }
    }
}
