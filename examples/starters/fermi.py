"""A bot to start from, for standard Fermi: it guesses the first secret that fits every clue.

Mark it:  parlor fermi grade fermi.py
"""

import sys
from itertools import permutations

SECRETS = ["".join(digits) for digits in permutations("123456789", 3)]


def answer(secret: str, guess: str) -> str:
    """Return what the referee would say to a guess, such as FPN."""
    return "".join("F" if digit == hidden else "P" if digit in secret else "N"
                   for digit, hidden in zip(guess, secret))


def choose(possible: list[str]) -> str:
    """Return the next guess, given the secrets that still fit. Change this."""
    return possible[0]


possible, guess = SECRETS, ""
for line in sys.stdin:
    if line.startswith("start"):  # "start fermi 3 9": a new secret.
        possible = SECRETS
    else:  # The answer to our last guess.
        possible = [secret for secret in possible if answer(secret, guess) == line.strip()]
    guess = choose(possible)
    print(guess, flush=True)
