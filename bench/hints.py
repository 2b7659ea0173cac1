#!/usr/bin/env python3
"""Times hints and reviews in the terminal, and checks that those at the usual sizes are proven."""

import csv
import json
import os
import random
import subprocess
import time
from pathlib import Path

from measure import PARLOR, Targets

HARD_GAMES = Path(__file__).with_name("hard_games.tsv")

# Each rule set's usual length, and its digits.
USUAL = {"fermi": (3, "123456789"), "bagels": (3, "0123456789"),
         "bulls-and-cows": (4, "0123456789"), "mastermind": (4, "123456")}


def draw(chance: random.Random, digits: str, length: int, repeats: bool) -> str:
    """Return any code that the rules allow."""
    return "".join(chance.choices(digits, k=length) if repeats else chance.sample(digits, length))


def hints(flags: str, guesses: list[str], parlor: str = PARLOR) -> list[tuple[float, bool]]:
    """Return the seconds of a hint before and after each guess, and whether it was proven."""
    found = []
    command = [parlor, "fermi", "--no-save"] + flags.split()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        assert game.stdin is not None and game.stdout is not None
        os.read(game.stdout.fileno(), 65536)
        for line in ["hint"] + [each for guess in guesses for each in (guess, "hint")]:
            start = time.perf_counter()
            os.write(game.stdin.fileno(), line.encode() + b"\n")
            reply = os.read(game.stdout.fileno(), 65536)
            if b"You win" in reply:
                break
            if line == "hint":
                assert b"remain" in reply, reply
                found.append((time.perf_counter() - start, b"not proven" not in reply))
        game.communicate()
    return found


def review(flags: str, guesses: list[str], parlor: str = PARLOR) -> tuple[float, bool]:
    """Return the seconds of a game's review, and whether all of it was proven."""
    start = time.perf_counter()
    output = subprocess.run([parlor, "fermi", "review", "--json", *flags.split(), *guesses],
                            capture_output=True, check=True).stdout
    return time.perf_counter() - start, all(turn["proven"] for turn in json.loads(output)["turns"])


def judge(what: str, results: list[tuple[float, bool]], targets: Targets) -> None:
    """Hold some hints or reviews to a second each, with none unproven."""
    targets.at_most(f"slowest of {len(results)} {what}", max(results)[0], 1, " s")
    targets.at_most("of those, unproven", sum(not proven for _, proven in results), 0, "")


def usual_games(targets: Targets) -> None:
    """Play random guesses, which are mostly poor ones, with and without a limit on guesses."""
    chance = random.Random(1)
    for rules, (length, digits) in USUAL.items():
        hinted, reviewed = [], []
        for _ in range(100):
            secret = draw(chance, digits, length, rules == "mastermind")
            others = [draw(chance, digits, length, rules != "bulls-and-cows") for _ in range(4)]
            guesses = [guess for guess in dict.fromkeys(others) if guess != secret]
            flags = f"--rules {rules} --secret {secret}"
            flags += f" --max-guesses {chance.choice([5, 6, 7, 8, 99])}"
            hinted += hints(flags, guesses)
            reviewed.append(review(flags, guesses))
        judge(f"hints in {rules}", hinted, targets)
        judge(f"reviews in {rules}", reviewed, targets)
        if rules == "fermi":
            targets.at_most("slowest hint in standard Fermi", max(hinted)[0] * 1e3, 50, " ms")


def hard_games(targets: Targets) -> None:
    """Play the games of bulls and cows that leave the search most to do."""
    hinted, reviewed = [], []
    for row in csv.DictReader(HARD_GAMES.read_text().splitlines(), delimiter="\t"):
        flags = f"--rules bulls-and-cows --secret {row['secret']}"
        hinted += hints(f"{flags} --max-guesses {row['limit']}", row["guesses"].split())
        reviewed.append(review(flags, row["guesses"].split()))
    judge("hints in the hardest games", hinted, targets)
    judge("reviews of the hardest games", reviewed, targets)


def larger_games(targets: Targets) -> None:
    """Ask for hints at every size with four or five places and at least six symbols."""
    chance = random.Random(1)
    slowest = []
    for rules in USUAL:
        for length in (4, 5):
            for symbols in range(6, 11):
                for limit in (6, 99):
                    case = (f"--rules {rules} --length {length} --symbols {symbols} "
                            f"--max-guesses {limit}")
                    guesses = [draw(chance, "123456", length, rules != "bulls-and-cows")
                               for _ in range(3)]
                    slowest.append((max(hints(f"--seed 1 {case}", guesses))[0], case))
    seconds, case = max(slowest)
    targets.at_most(f"slowest hint in {len(slowest)} larger games ({case})", seconds, 1, " s")


def main() -> None:
    """Measure, and judge against the targets."""
    targets = Targets()
    usual_games(targets)
    hard_games(targets)
    larger_games(targets)
    targets.finish()


if __name__ == "__main__":
    main()
