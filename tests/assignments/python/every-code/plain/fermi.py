"""Guesses the code that can get the most different answers."""

from functools import lru_cache
from itertools import permutations

SECRETS = ["".join(digits) for digits in permutations("123456789", 3)]


@lru_cache(maxsize=None)  # This stores each result, so it is worked out only once.
def answer(secret: str, guess: str) -> str:
    """Return what the referee would say to a guess, such as FPN."""
    return "".join("F" if digit == hidden else "P" if digit in secret else "N"
                   for digit, hidden in zip(guess, secret))


def think(possible: list[str]) -> str:
    """Return the next guess, given the secrets that still fit."""
    best = possible[0]
    most = 0
    for code in SECRETS:
        heard = set()
        for secret in possible:
            heard.add(answer(secret, code))
        worth = len(heard)
        if code in possible:
            worth += 0.5
        if worth > most:
            best = code
            most = worth
    return best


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
