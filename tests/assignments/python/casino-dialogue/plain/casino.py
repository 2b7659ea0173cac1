"""Casino Royale."""

import random


def ask_float(prompt, low):
    while True:
        try:
            value = float(input(prompt))
        except ValueError:
            print("Error! Invalid number. Try again.")
            continue
        if value > low:
            return value
        print(f"Error! Number must be greater than {low}.")


def ask_money(name):
    while True:
        money = ask_float(f"How much money is {name} willing to put on the table?\n"
                          "Do not enter more than a thousand dollars: ", 0.0)
        if money < 1000:
            return money
        print("Error! Number must be less than 1000.0.")


def ask_type(name):
    while True:
        kind = input(f"Which type of player is {name}? (PREMIUM or BASIC) "
                     "enter in uppercase letters only: ")
        if kind == "BASIC" or kind == "PREMIUM":
            return kind
        print("Check your spelling and enter again.")


def ask_number(name):
    while True:
        try:
            number = int(input(f"{name}, enter your number? "))
        except ValueError:
            print("Error! Invalid integer. Try again.")
            continue
        if number < 0:
            print("Error! Number must be greater than -1.")
        elif number > 3:
            print("Error! Number must be less than 4.")
        else:
            return number


def ask_wager(name, limit):
    while True:
        wager = ask_float(f"{name}, how much do you wager? Your limit is ${limit:.2f}: ", -1.0)
        if 0 <= wager <= limit:
            return wager


def ask_yes(prompt):
    while True:
        answer = input(prompt)
        if answer == "yes" or answer == "no":
            return answer == "yes"
        print("You must enter yes or no. Try again.")


def play_round(name, kind, money):
    print()
    print(f"{name}, what number would you like to wager on?")
    print("The valid numbers are between 0 and 3 inclusive.")
    number = ask_number(name)
    print()
    print(f"{name}, you can now place a single wager of any size on this number")
    print("as long as you have that much money on the table.")
    limit = money
    if kind == "BASIC":
        limit = min(1, money)
    wager = ask_wager(name, limit)
    print()
    print("Very good. The wheel is spinning…….")
    winner = random.randint(0, 3)
    print("The winning number is:", winner)
    if winner == number:
        money = round(money + wager, 2)
        print(f"Congratulations {name}, you win. You now have ${money:.2f} on the table.")
    else:
        money = round(money - wager, 2)
        print(f"Sorry {name}, you lose. You have ${money:.2f} left on the table.")
    if money == 0 and kind == "PREMIUM":
        money = 10
        print(f"{name}, your line of credit gives you $10.00 to continue playing.")
    return money


def main():
    print("Welcome to Casino Royale")
    print("++++++++++++++++++++++++")
    print()
    print("Enter the player's data.")
    while True:
        name = input("Enter a player’s name: ")
        money = ask_money(name)
        kind = ask_type(name)
        print(f"{name} has a balance of {money} and is a {kind.title()} type of player")
        while True:
            money = play_round(name, kind, money)
            if money == 0:
                print(f"{name}, you are out of money.")
                break
            print()
            if not ask_yes("Play again with same players? (yes/no): "):
                break
        if not ask_yes("Play again with brand new players? (yes/no): "):
            break
        print()
    print("Thank you for playing Casino Royale.")


if __name__ == "__main__":
    main()
