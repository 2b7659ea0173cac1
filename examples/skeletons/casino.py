"""Casino Royale. The handout has the dialogue that this program must hold.

Check it:  parlor class check casino-dialogue casino.py
"""


def welcome() -> None:
    """Greet the player."""
    print("Welcome to Casino Royale")
    print("++++++++++++++++++++++++")
    print()
    print("Enter the player's data.")


def main() -> None:
    """Play until there are no more players."""
    welcome()
    name = input("Enter a player’s name: ")
    # Go on from here, with a short function for each step.
    print(f"How much money is {name} willing to put on the table?")


if __name__ == "__main__":
    main()
