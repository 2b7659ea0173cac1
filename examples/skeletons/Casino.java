// Casino Royale. The handout has the dialogue that this program must hold.
// Check it:  parlor class check casino-dialogue Casino.java
import java.util.Scanner;

/** Takes wagers at a small wheel. */
public class Casino {
    /** Use this one Scanner everywhere, and read whole lines with it. */
    private static final Scanner keyboard = new Scanner(System.in);

    /** Greets the player. */
    private static void welcome() {
        System.out.println("Welcome to Casino Royale");
        System.out.println("++++++++++++++++++++++++");
        System.out.println();
        System.out.println("Enter the player's data.");
    }

    /** Plays until there are no more players. */
    public static void main(String[] args) {
        welcome();
        System.out.print("Enter a player\u2019s name: "); // That is the curly apostrophe.
        String name = keyboard.nextLine();
        // Go on from here, with a short method for each step.
        System.out.println("How much money is " + name + " willing to put on the table?");
    }
}
