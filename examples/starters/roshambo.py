"""A RoShamBo bot to start from: it plays what beats its rival's favourite move."""

BEATER = {"R": "P", "P": "S", "S": "R"}


def choose(mine: list[str], theirs: list[str]) -> str:
    """Return R, P or S, given your moves and the rival's so far. Change this.

    Both lists are empty when a game begins. Later, mine[-1] and theirs[-1] are the last throw.
    """
    favourite = max("RPS", key=theirs.count)
    return BEATER[favourite]


if __name__ == "__main__":
    print("This is a bot: Parlor calls its choose() for every throw.")
    print(f"To see what to fix:  parlor roshambo check {__file__}")
    print(f"To get a score:      parlor roshambo grade {__file__}")
