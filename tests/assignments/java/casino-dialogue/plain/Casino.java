import java.util.Random;
import java.util.Scanner;

/** Takes wagers at a small wheel. */
public class Casino {
    private static final Scanner keyboard = new Scanner(System.in);
    private static final Random random = new Random();

    private static String ask(String prompt) {
        System.out.print(prompt);
        return keyboard.nextLine();
    }

    private static double askDouble(String prompt, double low, double high) {
        while (true) {
            try {
                double value = Double.parseDouble(ask(prompt));
                if (value <= low) {
                    System.out.println("Error! Number must be greater than " + low + ".");
                } else if (value >= high) {
                    System.out.println("Error! Number must be less than " + high + ".");
                } else {
                    return value;
                }
            } catch (NumberFormatException notDouble) {
                System.out.println("Error! Invalid number. Try again.");
            }
        }
    }

    private static int askNumber(String name) {
        while (true) {
            try {
                int number = Integer.parseInt(ask(name + ", enter your number? "));
                if (number < 0) System.out.println("Error! Number must be greater than -1.");
                else if (number > 3) System.out.println("Error! Number must be less than 4.");
                else return number;
            } catch (NumberFormatException notInteger) {
                System.out.println("Error! Invalid integer. Try again.");
            }
        }
    }

    private static boolean askAgain(String who) {
        while (true) {
            String answer = ask("Play again with " + who + " players? (yes/no): ");
            if (answer.equals("yes")) return true;
            if (answer.equals("no")) return false;
            System.out.println("You must enter yes or no. Try again.");
        }
    }

    private static double round(String name, double balance, double limit) {
        System.out.println("\n" + name + ", what number would you like to wager on?");
        System.out.println("The valid numbers are between 0 and 3 inclusive.");
        int pick = askNumber(name);
        System.out.println();
        System.out.println(name + ", you can now place a single wager of any size on this number");
        System.out.println("as long as you have that much money on the table.");
        String prompt = String.format("%s, how much do you wager? Your limit is $%.2f: ", name, limit);
        double wager;
        do {
            wager = askDouble(prompt, -1, Double.MAX_VALUE);
        } while (wager < 0 || wager > limit);
        System.out.println("\nVery good. The wheel is spinning\u2026\u2026.");
        int drawn = random.nextInt(4);
        System.out.println("The winning number is: " + drawn);
        if (drawn == pick) {
            balance += wager;
            System.out.printf("Congratulations %s, you win. You now have $%.2f on the table.%n",
                    name, balance);
        } else {
            balance -= wager;
            System.out.printf("Sorry %s, you lose. You have $%.2f left on the table.%n", name, balance);
        }
        return Math.round(balance * 100) / 100.0;
    }

    private static void play() {
        String name = ask("Enter a player\u2019s name: ");
        double balance = askDouble("How much money is " + name + " willing to put on the table?\n"
                + "Do not enter more than a thousand dollars: ", 0, 1000);
        String type;
        while (true) {
            type = ask("Which type of player is " + name
                    + "? (PREMIUM or BASIC) enter in uppercase letters only: ");
            if (type.equals("BASIC") || type.equals("PREMIUM")) break;
            System.out.println("Check your spelling and enter again.");
        }
        boolean premium = type.equals("PREMIUM");
        System.out.println(name + " has a balance of " + balance + " and is a "
                + (premium ? "Premium" : "Basic") + " type of player");
        do {
            balance = round(name, balance, premium ? balance : Math.min(1, balance));
            if (balance == 0 && premium) {
                balance = 10;
                System.out.println(name + ", your line of credit gives you $10.00 to continue playing.");
            } else if (balance == 0) {
                System.out.println(name + ", you are out of money.");
                return;
            }
            System.out.println();
        } while (askAgain("same"));
    }

    public static void main(String[] args) {
        System.out.println("Welcome to Casino Royale");
        System.out.println("++++++++++++++++++++++++");
        System.out.println();
        System.out.println("Enter the player's data.");
        play();
        while (askAgain("brand new")) {
            System.out.println();
            play();
        }
        System.out.println("Thank you for playing Casino Royale.");
    }
}
