// A RoShamBo bot to start from: it plays what beats its rival's favourite move.
import java.util.*;

public class RoShamBo {
    static final List<Character> MOVES = List.of('R', 'P', 'S'); // Each beats the one before it.
    static final Random random = new Random(); // Use this for any chance, so that marks repeat.

    /** Gives R, P or S, from your moves and the rival's so far, which start empty. Change this. */
    static char choose(List<Character> mine, List<Character> theirs) {
        char favourite = 'R';
        for (char move : MOVES) {
            if (Collections.frequency(theirs, move) > Collections.frequency(theirs, favourite)) {
                favourite = move;
            }
        }
        return MOVES.get((MOVES.indexOf(favourite) + 1) % 3);
    }

    /** Answers each line from the referee. */
    public static void main(String[] args) {
        if (System.getenv("PARLOR_SEED") == null) { // Parlor did not start this program.
            System.err.println("This is a bot: it answers the lines that Parlor sends it.");
            System.err.println("To see what to fix:  parlor roshambo check RoShamBo.java");
            System.err.println("To get a score:      parlor roshambo grade RoShamBo.java");
            if (System.console() != null) return;
        }
        List<Character> mine = new ArrayList<>(), theirs = new ArrayList<>();
        for (Scanner in = new Scanner(System.in); in.hasNextLine();) {
            String line = in.nextLine();
            if (line.startsWith("start")) { // Such as "start 1000 42": the throws, and a seed.
                random.setSeed(Long.parseUnsignedLong(line.split(" ")[2]));
                mine.clear();
                theirs.clear();
            } else { // Such as "RP": our last move, and then theirs.
                mine.add(line.charAt(0));
                theirs.add(line.charAt(1));
            }
            System.out.println(choose(mine, theirs)); // This flushes too.
        }
    }
}
