"""A bot to start from, for standard Fermi: it guesses the first secret that fits every clue."""

from functools import lru_cache
from itertools import permutations

SECRETS = ["".join(digits) for digits in permutations("123456789", 3)]


@lru_cache(maxsize=None)  # This stores each result, so it is worked out only once.
def answer(secret: str, guess: str) -> str:
    """Return what the referee would say to a guess, such as FPN."""
    return "".join("F" if digit == hidden else "P" if digit in secret else "N"
                   for digit, hidden in zip(guess, secret))


def think(possible: list[str]) -> str:
    """Return the next guess, given the secrets that still fit. Change this."""
    return possible[0]


planned: dict[str, str] = {}


def choose(guesses: list[str], answers: list[str]) -> str:
    """Return the next guess, given the guesses at this secret and their answers."""
    position = " ".join(guesses + answers)
    if position not in planned:  # Thinking about each position only once keeps the bot fast.
        possible = SECRETS
        for guess, heard in zip(guesses, answers):
            possible = [secret for secret in possible if answer(secret, guess) == heard]
        planned[position] = think(possible)
    return planned[position]


if __name__ == "__main__":
    print("This is a bot: Parlor calls its choose() for every guess.")
    print(f"To see what to fix:  parlor fermi check {__file__}")
    print(f"To get a score:      parlor fermi grade {__file__}")
