package bot;

import java.util.*;

/** Counts what the rival plays after each run of recent moves. */
final class Predictor {
    private final Map<Integer, float[]> table = new HashMap<>();
    private final int mySpan, theirSpan;
    private int mine, theirs;
    float score;
    int plan;

    Predictor(int myDepth, int theirDepth) {
        mySpan = 1 << 2 * myDepth;
        theirSpan = 1 << 2 * theirDepth;
    }

    private float[] row() {
        return table.computeIfAbsent(mine * theirSpan + theirs, key -> new float[3]);
    }

    void see(int myMove, int theirMove, SplittableRandom random) {
        score = score * 0.97f + Math.floorMod(plan - theirMove + 1, 3) - 1;
        float[] row = row();
        for (int move = 0; move < 3; move++) row[move] = row[move] * 0.93f + (move == theirMove ? 1 : 0);
        mine = (mine * 4 + myMove) % mySpan;
        theirs = (theirs * 4 + theirMove) % theirSpan;
        row = row();
        plan = random.nextInt(3);
        for (int move = 0; move < 3; move++) {
            if (gain(row, move) > gain(row, plan)) plan = move;
        }
    }

    private static float gain(float[] row, int move) {
        return row[(move + 2) % 3] - row[(move + 1) % 3];
    }
}
