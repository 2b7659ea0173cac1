"""Casino Royale with classes and Decimal, in a file that has no guard and another name."""

import secrets
from decimal import Decimal

from table.console import between, line, one_of
from table.players import Basic, Premium

TYPES = {"BASIC": Basic, "PREMIUM": Premium}


def again(who):
    return "yes" == one_of(f"Play again with {who} players? (yes/no): ", {"yes", "no"},
                           "You must enter yes or no. Try again.")


def seat():
    name = line("Enter a player’s name: ")
    money = between(f"How much money is {name} willing to put on the table?\n"
                    "Do not enter more than a thousand dollars: ", Decimal, 0.0, 1000.0)
    kind = TYPES[one_of(f"Which type of player is {name}? (PREMIUM or BASIC) enter in uppercase "
                        "letters only: ", TYPES, "Check your spelling and enter again.")]
    print(name, "has a balance of", float(money), "and is a", kind.__name__, "type of player")
    return kind(name, money)


def spin(player):
    name = player.name
    print(f"\n{name}, what number would you like to wager on?\n"
          "The valid numbers are between 0 and 3 inclusive.")
    number = between(f"{name}, enter your number? ", int, -1, 4)
    print(f"\n{name}, you can now place a single wager of any size on this number\n"
          "as long as you have that much money on the table.")
    prompt = "%s, how much do you wager? Your limit is $%.2f: " % (name, player.limit)
    while not 0 <= (wager := between(prompt, Decimal, -1.0)) <= player.limit:
        pass
    drawn = secrets.randbelow(4)
    print(f"\nVery good. The wheel is spinning…….\nThe winning number is: {drawn}")
    player.money += wager if drawn == number else -wager
    print(("Congratulations {}, you win. You now have ${:.2f} on the table." if drawn == number
           else "Sorry {}, you lose. You have ${:.2f} left on the table."
           ).format(name, player.money))
    if not player.money:
        player.go_broke()
    if player.money:
        print()
    return player.money


print("Welcome to Casino Royale", "+" * 24, "", "Enter the player's data.", sep="\n")
while True:
    guest = seat()
    while spin(guest) and again("same"):
        pass
    if not again("brand new"):
        print("Thank you for playing Casino Royale.")
        raise SystemExit
    print()
