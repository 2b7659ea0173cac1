package bot;

import java.io.*;
import java.util.*;

class Main {
    public static void main(String[] args) throws IOException {
        var in = new BufferedReader(new InputStreamReader(System.in));
        var out = new PrintWriter(System.out, true);
        var panel = new ArrayList<Predictor>();
        var random = new SplittableRandom();
        for (String line; (line = in.readLine()) != null;) {
            if (line.startsWith("start")) {
                random = new SplittableRandom(line.hashCode());
                panel.clear();
                for (int kind = 0; kind < 9; kind++) panel.add(new Predictor(kind / 3, kind % 3));
                panel.add(new Predictor(0, 3));
            } else {
                int mine = "RPS".indexOf(line.charAt(0)), theirs = "RPS".indexOf(line.charAt(1));
                for (var each : panel) each.see(mine, theirs, random);
            }
            var best = Collections.max(panel, Comparator.comparingDouble(each -> each.score));
            out.println("RPS".charAt(best.score > 2 ? best.plan : random.nextInt(3)));
        }
    }
}
