/// @file
/// Casino Royale, with printf and a class for each type of player.
#include "console.h"
#include "player.h"

#include <cmath>
#include <random>

static bool again(const std::string& who) {
    return console::either("Play again with " + who + " players? (yes/no): ", "yes", "no",
                           "You must enter yes or no. Try again.");
}

static bool spin(Player& player, const char* name) {
    std::printf("\n%s, what number would you like to wager on?\n"
                "The valid numbers are between 0 and 3 inclusive.\n",
                name);
    const int pick = console::number(std::string(name) + ", enter your number? ", true, -1, 4);
    std::printf("\n%s, you can now place a single wager of any size on this number\n"
                "as long as you have that much money on the table.\n",
                name);
    char prompt[300];
    std::snprintf(prompt, sizeof prompt, "%s, how much do you wager? Your limit is $%.2f: ", name,
                  player.limit() / 100.0);
    long wager = -1;
    while (wager < 0 || wager > player.limit()) {
        wager = std::lround(100 * console::number(prompt, false, -1, 2'000'000'000));
    }
    static std::random_device device;
    const int drawn = std::uniform_int_distribution(0, 3)(device);
    player.cents += drawn == pick ? wager : -wager;
    std::printf("\nVery good. The wheel is spinning…….\nThe winning number is: %d\n", drawn);
    std::printf(drawn == pick ? "Congratulations %s, you win. You now have $%.2f on the table.\n"
                              : "Sorry %s, you lose. You have $%.2f left on the table.\n",
                name, player.cents / 100.0);
    return player.cents > 0 || player.rescue(name);
}

int main() {
    std::puts("Welcome to Casino Royale\n++++++++++++++++++++++++\n\nEnter the player's data.");
    do {
        const std::string name = console::line("Enter a player’s name: ");
        const double money = console::number("How much money is " + name +
                                                 " willing to put on the table?\n"
                                                 "Do not enter more than a thousand dollars: ",
                                             false, 0, 1000);
        const bool rich =
            console::either("Which type of player is " + name +
                                "? (PREMIUM or BASIC) enter in uppercase letters only: ",
                            "PREMIUM", "BASIC", "Check your spelling and enter again.");
        Player basic;
        Premium premium;
        Player& player = rich ? premium : basic;
        player.cents = std::lround(money * 100);
        std::printf("%s has a balance of %.*f and is a %s type of player\n", name.c_str(),
                    player.cents % 10 == 0 ? 1 : 2, money, rich ? "Premium" : "Basic");
        while (spin(player, name.c_str()) && std::puts("") >= 0 && again("same")) {
        }
    } while (again("brand new") && std::puts("") >= 0);
    std::puts("Thank you for playing Casino Royale.");
}
