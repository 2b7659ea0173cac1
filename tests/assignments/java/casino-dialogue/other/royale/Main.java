package royale;

import static java.lang.System.out;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.concurrent.ThreadLocalRandom;

public class Main {
    static BigDecimal money(String prompt, double low, double high) throws IOException {
        return BigDecimal.valueOf(Console.between(prompt, "number", Double::valueOf, low, high));
    }

    static boolean again(String who) throws IOException {
        return Console.choice("Play again with " + who + " players? (yes/no): ",
                "You must enter yes or no. Try again.", "yes", "no").equals("yes");
    }

    static void spin(String name, Player player) throws IOException {
        out.printf("""

                %s, what number would you like to wager on?
                The valid numbers are between 0 and 3 inclusive.
                """, name);
        int pick = Console.between(name + ", enter your number? ", "integer", Integer::valueOf, -1, 4);
        out.printf("""

                %s, you can now place a single wager of any size on this number
                as long as you have that much money on the table.
                """, name);
        BigDecimal wager;
        do {
            wager = money("%s, how much do you wager? Your limit is $%.2f: "
                    .formatted(name, player.limit()), -1, Double.POSITIVE_INFINITY);
        } while (wager.signum() < 0 || wager.compareTo(player.limit()) > 0);
        int drawn = ThreadLocalRandom.current().nextInt(0, 4);
        out.printf("%nVery good. The wheel is spinning…….%nThe winning number is: %d%n", drawn);
        player.balance = player.balance.add(drawn == pick ? wager : wager.negate());
        out.printf(drawn == pick ? "Congratulations %s, you win. You now have $%.2f on the table.%n"
                : "Sorry %s, you lose. You have $%.2f left on the table.%n", name, player.balance);
        if (player.balance.signum() == 0) out.println(name + ", " + player.broke());
    }

    public static void main(String... args) throws IOException {
        out.println("Welcome to Casino Royale\n" + "+".repeat(24) + "\n\nEnter the player's data.");
        for (;; out.println()) {
            var name = Console.line("Enter a player’s name: ");
            var stake = money("How much money is " + name + " willing to put on the table?\n"
                    + "Do not enter more than a thousand dollars: ", 0, 1000);
            var type = Console.choice("Which type of player is " + name
                    + "? (PREMIUM or BASIC) enter in uppercase letters only: ",
                    "Check your spelling and enter again.", "PREMIUM", "BASIC");
            Player player = type.equals("BASIC") ? new Player.Basic() : new Player.Premium();
            player.balance = stake;
            out.printf("%s has a balance of %s and is a %s type of player%n",
                    name, stake, player.getClass().getSimpleName());
            do {
                spin(name, player);
                out.println();
            } while (player.balance.signum() > 0 && again("same"));
            if (!again("brand new")) break;
        }
        out.println("Thank you for playing Casino Royale.");
        System.exit(0);
    }
}
