"""A bot to start from, for standard Fermi: it guesses the first secret that fits every clue."""

from functools import lru_cache
from itertools import permutations

SECRETS = ["".join(digits) for digits in permutations("123456789", 3)]


@lru_cache(maxsize=None)  # This remembers each result, which keeps the bot fast.
def answer(secret: str, guess: str) -> str:
    """Return what the referee would say to a guess, such as FPN."""
    return "".join("F" if digit == hidden else "P" if digit in secret else "N"
                   for digit, hidden in zip(guess, secret))


def choose(guesses: list[str], answers: list[str]) -> str:
    """Return the next guess, given your guesses at this secret and their answers. Change this."""
    possible = SECRETS
    for guess, heard in zip(guesses, answers):
        possible = [secret for secret in possible if answer(secret, guess) == heard]
    return possible[0]


if __name__ == "__main__":
    print("This is a bot: Parlor calls its choose() for every guess.")
    print(f"To see what to fix:  parlor fermi check {__file__}")
    print(f"To get a score:      parlor fermi grade {__file__}")
