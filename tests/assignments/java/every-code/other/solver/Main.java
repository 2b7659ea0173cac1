package solver;

import java.io.*;
import java.util.Arrays;

public class Main {
    public static void main(String[] args) throws IOException {
        Node root = Node.of(Arrays.stream(Node.CODES)
                .filter(code -> ("" + code).chars().distinct().count() == 3).toArray());
        Node now = root;
        var in = new BufferedReader(new InputStreamReader(System.in));
        for (String line; (line = in.readLine()) != null;) {
            now = line.startsWith("start") ? root : now.after(line);
            System.out.printf("%d%n", now.guess());
        }
    }
}
