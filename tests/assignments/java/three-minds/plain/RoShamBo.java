// A RoShamBo bot: it keeps several kinds of count, and follows the one that does best lately.
import java.util.*;

public class RoShamBo {
    static final List<Character> MOVES = List.of('R', 'P', 'S'); // Each beats the one before it.
    static final Random random = new Random();
    // How many of my moves, and how many of theirs, each kind of count looks back at.
    static final int[][] KINDS = {{0, 0}, {1, 0}, {0, 1}, {1, 1}, {2, 0}, {0, 2}, {2, 2}, {0, 3}, {3, 0}};
    static double[][][] counts = new double[KINDS.length][81][3];
    static double[] scores = new double[KINDS.length];
    static int[] situations = new int[KINDS.length], plans = new int[KINDS.length];

    static void learn(int seen) {
        for (int k = 0; k < KINDS.length; k++) {
            scores[k] *= 0.96;
            if (plans[k] == (seen + 1) % 3) scores[k]++;
            if (plans[k] == (seen + 2) % 3) scores[k]--;
            for (int m = 0; m < 3; m++) counts[k][situations[k]][m] *= 0.95;
            counts[k][situations[k]][seen]++;
        }
    }

    static char choose(List<Character> mine, List<Character> theirs) {
        int n = theirs.size();
        if (n == 0) {
            counts = new double[KINDS.length][81][3];
            scores = new double[KINDS.length];
        }
        if (n < 3) return MOVES.get(random.nextInt(3));
        if (n > 3) learn(MOVES.indexOf(theirs.get(n - 1)));
        int best = 0;
        for (int k = 0; k < KINDS.length; k++) {
            int key = 0;
            for (int i = 1; i <= KINDS[k][0]; i++) key = key * 3 + MOVES.indexOf(mine.get(n - i));
            for (int i = 1; i <= KINDS[k][1]; i++) key = key * 3 + MOVES.indexOf(theirs.get(n - i));
            situations[k] = key;
            double[] row = counts[k][key];
            int plan = random.nextInt(3);
            for (int m = 0; m < 3; m++) {
                if (row[(m + 2) % 3] - row[(m + 1) % 3] > row[(plan + 2) % 3] - row[(plan + 1) % 3]) {
                    plan = m;
                }
            }
            plans[k] = plan;
            if (scores[k] > scores[best]) best = k;
        }
        if (scores[best] < 2) return MOVES.get(random.nextInt(3));
        return MOVES.get(plans[best]);
    }

    public static void main(String[] args) {
        List<Character> mine = new ArrayList<>(), theirs = new ArrayList<>();
        for (Scanner in = new Scanner(System.in); in.hasNextLine();) {
            String line = in.nextLine();
            if (line.startsWith("start")) {
                random.setSeed(Long.parseUnsignedLong(line.split(" ")[2]));
                mine.clear();
                theirs.clear();
            } else {
                mine.add(line.charAt(0));
                theirs.add(line.charAt(1));
            }
            System.out.println(choose(mine, theirs));
        }
    }
}
