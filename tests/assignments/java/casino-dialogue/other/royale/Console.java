package royale;

import java.io.*;
import java.util.List;
import java.util.function.Function;

final class Console {
    private static final BufferedReader IN = new BufferedReader(new InputStreamReader(System.in));

    static String line(String prompt) throws IOException {
        System.out.print(prompt);
        return IN.readLine().strip();
    }

    static String choice(String prompt, String complaint, String... choices) throws IOException {
        String answer;
        while (!List.of(choices).contains(answer = line(prompt))) System.out.println(complaint);
        return answer;
    }

    static <T extends Comparable<T>> T between(
            String prompt, String kind, Function<String, T> parse, T low, T high) throws IOException {
        for (;;) {
            try {
                T value = parse.apply(line(prompt));
                boolean small = value.compareTo(low) <= 0;
                if (!small && value.compareTo(high) < 0) return value;
                System.out.println(
                        "Error! Number must be " + (small ? "greater than " + low : "less than " + high) + ".");
            } catch (NumberFormatException e) {
                System.out.println("Error! Invalid " + kind + ". Try again.");
            }
        }
    }
}
