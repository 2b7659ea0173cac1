#!/usr/bin/env python3
"""Checks every known optimum, times hints, and times the solver beside any peers that are named."""

import argparse
import csv
import json
import os
import random
import statistics
import subprocess
import time
from pathlib import Path

from measure import PARLOR, Targets

OPTIMA = Path(__file__).resolve().parent.parent / "tests/fermi/solver/optima.tsv"


def timed(command: list[str]) -> tuple[float, str]:
    """Return a command's seconds and its output."""
    start = time.perf_counter()
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return time.perf_counter() - start, output


def solve(case: str, threads: int = 1, runs: int = 5) -> tuple[float, int]:
    """Return the median seconds and the total of a case such as `mastermind 4 6`."""
    flags = zip(("--rules", "--length", "--symbols", "--max-guesses"), case.split())
    command = [PARLOR, "fermi", "solve", "--json", f"--threads={threads}", *map("=".join, flags)]
    results = [timed(command) for _ in range(runs)]
    return statistics.median(seconds for seconds, _ in results), json.loads(results[0][1])["total"]


def slowest_hint(flags: str, guesses: list[str]) -> float:
    """Return the most seconds that a hint takes before and after each of some guesses."""
    slowest = 0.0
    command = [PARLOR, "fermi", "--no-save"] + flags.split()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        assert game.stdin is not None and game.stdout is not None
        os.read(game.stdout.fileno(), 65536)
        for line in ["hint"] + [each for guess in guesses for each in (guess, "hint")]:
            start = time.perf_counter()
            os.write(game.stdin.fileno(), line.encode() + b"\n")
            if b"You win" in os.read(game.stdout.fileno(), 65536):
                break
            slowest = max(slowest, time.perf_counter() - start)
        game.communicate()
    return slowest


def time_hints(targets: Targets) -> None:
    """Time hints after random guesses, which are mostly poor ones."""
    chance = random.Random(1)
    standard = [slowest_hint(f"--seed {seed}", ["".join(chance.choices("123456789", k=3))
                                                for _ in range(3)]) for seed in range(300)]
    targets.at_most("slowest hint in 300 standard games", max(standard) * 1e3, 50, " ms")
    larger = [slowest_hint(f"--seed 1 --rules {rules} --length {length} --symbols {symbols}",
                           ["".join(chance.sample("123456", length)) for _ in range(2)])
              for rules in ("fermi", "bagels", "bulls-and-cows", "mastermind")
              for length in (4, 5) for symbols in (6, 8, 10)]
    targets.at_most("slowest hint in 24 larger games", max(larger), 1, " s")


def main() -> None:
    """Measure, and judge against the targets."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mmstrat", help="the path of mmstrat")
    parser.add_argument("--wordle", help="a command that solves fermi 4 of 10 with that peer")
    peers = parser.parse_args()
    targets = Targets()
    for row in csv.DictReader(OPTIMA.read_text().splitlines(), delimiter="\t"):
        case = " ".join(row[key] for key in ("rules", "length", "symbols", "max_guesses"))
        error = abs(solve(case, runs=1)[1] - int(row["total"]))
        targets.at_most(f"{case.strip()}: difference from {row['total']}", error, 0, "")
    time_hints(targets)
    for case in ("mastermind 4 7", "bulls-and-cows 4 10"):
        # In turns, so that a drift in the machine's speed falls on both alike.
        runs = [(solve(case, 1, 1)[0], solve(case, 2, 1)[0]) for _ in range(11)]
        one, two = (statistics.median(column) for column in zip(*runs))
        targets.at_least(f"{case}: {one:.2f} s, {two:.2f} s on two threads", one / two, 1.6, "×")

    races = [("fermi 4 10", peers.wordle.split(), 10)] if peers.wordle else []
    if peers.mmstrat:
        races += [(case, [peers.mmstrat, "-r", rules, "-s", "optimal", "-S", "-q"], factor)
                  for case, rules, factor in (("mastermind 4 6", "p4c6r", 1),
                                              ("mastermind 4 7", "p4c7r", 10),
                                              ("bulls-and-cows 4 10", "p4c10n", 10))]
    for case, command, factor in races:
        (ours, total), (theirs, output) = solve(case), timed(command)
        assert str(total) in output, f"the peer disagrees: {output}"
        targets.at_least(f"{case}: {ours:.3f} s against {theirs:.2f} s", theirs / ours, factor, "×")
    targets.finish()


if __name__ == "__main__":
    main()
